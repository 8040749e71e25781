#pragma once

#include <span>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

inline constexpr int maxDegree = 64;

/// A B-spline of n points and degree d has n + d + 1 knots, and runs from knot d to knot n.
using Knots = std::vector<double>;

/// Throws InvalidInput unless the knots rise, fit the points and leave the spline in one piece.
void validateKnots(const Knots& knots, int degree, std::size_t pointCount);

/// 0, 1, 2...: the spline touches none of its points, and closes if the first `degree` repeat.
Knots uniformKnots(int degree, int pointCount);

/// Evenly spaced, with the ends repeated so that the spline starts and ends on a point.
Knots clampedKnots(int degree, int pointCount);

/// Those that make a B-spline of a chain of Bézier spans.
Knots bezierKnots(int degree, int spans);

/// The distinct knots from the spline's start to its end: one more than it has spans.
std::vector<double> breakpoints(const Knots& knots, int degree);

/// The first of the degree + 1 control points that shape each span.
std::vector<int> firstPointsOfSpans(const Knots& knots, int degree);

/// Where each control point pulls hardest, with each span as one unit: its Greville abscissa. The
/// outer ones of a spline that is not clamped lie beyond its ends.
std::vector<double> grevillePlaces(const Knots& knots, int degree);

/// Adds `steps` knots at each end, going on as knots do that rise by `period` in every `lap`.
Knots continuedKnots(Knots knots, std::size_t lap, double period, int steps);

/// A new control point, as shares of old ones. Shares of zero are left out.
struct Share {
    int index;
    double weight;
};
using Blend = std::vector<Share>;

/// The polar form of the span that holds `within`, at `degree` arguments (Ramshaw, 1989). With
/// every argument equal it is the point of the spline there.
Blend blossom(const Knots& knots, int degree, double within, std::span<const double> arguments);

/// The control points of the same shape as a chain of Bézier spans.
std::vector<Blend> bezierBlends(const Knots& knots, int degree);

/// The control points of the same shape over `finer`, which holds every old knot of its range.
std::vector<Blend> refinementBlends(const Knots& knots, int degree, const Knots& finer);

/// The blend of weighted points: its shares, rescaled to blend positions, and its own weight.
/// `weightAt` gives the weight of an old point.
template <typename WeightAt>
std::pair<Blend, double> weighted(Blend blend, const WeightAt& weightAt) {
    double total = 0;
    for (Share& share : blend) {
        share.weight *= weightAt(share.index);
        total += share.weight;
    }
    for (Share& share : blend) {
        share.weight /= total;
    }
    return {std::move(blend), total};
}

/// Summed as offsets from the first value, so that equal values blend to exactly themselves.
template <typename ValueAt>
auto blended(const Blend& blend, const ValueAt& valueAt) {
    const auto first = valueAt(blend.front().index);
    auto sum = first;
    for (const Share& share : std::span(blend).subspan(1)) {
        sum += share.weight * (valueAt(share.index) - first);
    }
    return sum;
}

}  // namespace formwright
