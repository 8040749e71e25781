#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "geometry/patches/quilt.h"

/// Quilts evaluated from the textbook's definitions, to judge conversions by.
namespace formwright::reference {

/// By the recurrence of Cox and de Boor. The spline's `end` belongs to its last span.
inline double basis(const Knots& knots, int index, int degree, double at, double end) {
    const double first = knots[index];
    const double last = knots[index + degree + 1];
    if (degree == 0) {
        return at < end ? first <= at && at < last : first < at && at <= last;
    }
    if (at < first || at > last) {
        return 0;
    }
    const auto ramp = [](double rise, double run) { return run > 0 ? rise / run : 0; };
    return ramp(at - first, knots[index + degree] - first) *
               basis(knots, index, degree - 1, at, end) +
           ramp(last - at, last - knots[index + 1]) * basis(knots, index + 1, degree - 1, at, end);
}

/// Every basis function, at a share of the way from the start to the end.
inline std::vector<double> bases(Knots knots, int degree, int patches, double share) {
    knots = knots.empty() ? bezierKnots(degree, patches) : knots;
    const int count = std::ssize(knots) - degree - 1;
    const double at = std::lerp(knots[degree], knots[count], std::min(share, 1.0));
    std::vector<double> values(count);
    for (int index = 0; index < count; ++index) {
        values[index] = basis(knots, index, degree, at, knots[count]);
    }
    return values;
}

/// `u` and `v` run from 0 to 1 over the whole quilt.
inline Vec3 pointAt(const LooseQuilt& quilt, double u, double v) {
    const std::vector<double> us = bases(quilt.traits.knotsU, quilt.degreeU, quilt.patchesU, u);
    const std::vector<double> vs = bases(quilt.traits.knotsV, quilt.degreeV, quilt.patchesV, v);
    Vec3 sum = Vec3::Zero();
    double total = 0;
    for (std::size_t index = 0; index < quilt.points.size(); ++index) {
        const double weight = us[index % us.size()] * vs[index / us.size()] *
                              (quilt.traits.weights.empty() ? 1 : quilt.traits.weights[index]);
        sum += weight * quilt.points[index];
        total += weight;
    }
    return sum / total;
}

/// A NURBS tube of radius 1 and height 1 about the y axis, which faces outward.
inline LooseQuilt tube() {
    LooseQuilt quilt{2, 1, 4, 1};
    quilt.traits.knotsU = {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4};
    const std::array<double, 8> wave{1, 1, 0, -1, -1, -1, 0, 1};
    for (int index = 0; index < 18; ++index) {
        const int step = index % 9;
        quilt.points.emplace_back(wave[step % 8], index < 9 ? 0 : 1, wave[(step + 2) % 8]);
        quilt.traits.weights.push_back(step % 2 == 0 ? 1 : std::numbers::sqrt2 / 2);
    }
    return quilt;
}

}  // namespace formwright::reference
