#include "geometry/tessellation/stepping.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "geometry/splines/knots.h"

namespace formwright {
namespace {

template <typename Point>
using Polygon = std::array<Point, maxDegree + 1>;

/// Calls work(degree), for the usual degrees with a constant that lets loops unroll.
template <typename Work>
[[gnu::flatten]] void withDegree(int degree, const Work& work) {
    switch (degree) {
    case 1:
        return work(1);
    case 2:
        return work(2);
    case 3:
        return work(3);
    default:
        return work(degree);
    }
}

/// Leaves the part after t in `curve`, and puts the part before it in `head`.
template <typename Point>
void split(std::span<Point> curve, double t, Point* head) {
    for (std::size_t remaining = curve.size(); remaining > 0; --remaining) {
        *head++ = curve[0];
        for (std::size_t i = 0; i + 1 < remaining; ++i) {
            curve[i] += t * (curve[i + 1] - curve[i]);
        }
    }
}

/// Finds the samples between the first and the last. An odd number of steps is split unevenly,
/// so that any number can be reached. `room` holds one polygon for each depth.
template <typename Point>
void subdivide(std::span<Point> curve, std::span<Point> samples, Point* room) {
    while (samples.size() > 2) {
        const std::size_t steps = samples.size() - 1;
        const std::size_t middle = steps / 2;
        split(curve, static_cast<double>(middle) / static_cast<double>(steps), room);
        samples[middle] = curve[0];
        subdivide(std::span(room, curve.size()), samples.first(middle + 1), room + curve.size());
        samples = samples.subspan(middle);
    }
}

/// The forward differences of every order at the start of a curve. They come from its Taylor
/// coefficients, because subtracting samples from each other would leave only rounding error.
template <typename Point>
void startDifferences(std::span<const Point> curve, double step, Polygon<Point>& differences) {
    const int degree = static_cast<int>(curve.size()) - 1;
    Polygon<Point> taylor;
    std::ranges::copy(curve, taylor.begin());
    for (int order = 1; order <= degree; ++order) {
        for (int i = degree; i >= order; --i) {
            taylor[i] = (taylor[i] - taylor[i - 1]) * (step * (degree - order + 1) / order);
        }
    }
    // Horner's rule in the basis of binomials, where n C(n, j) = (j + 1) C(n, j + 1) + j C(n, j).
    std::fill_n(differences.begin(), degree + 1, Point::Zero());
    for (int power = degree; power >= 0; --power) {
        for (int order = degree - power; order > 0; --order) {
            differences[order] = order * (differences[order] + differences[order - 1]);
        }
        differences[0] = taylor[power];
    }
}

/// Over a share s of a curve, rounding error grows by (1 + 2 s)^degree. Above degree 10 the
/// differences are therefore started afresh from time to time, on what is left of the curve.
template <typename Point>
void differenceForward(std::span<Point> curve, std::span<Point> samples) {
    constexpr double growthAllowed = 1e5;
    const int degree = static_cast<int>(curve.size()) - 1;
    const double share = degree <= 10 ? 1 : (std::pow(growthAllowed, 1.0 / degree) - 1) / 2;
    Polygon<Point> differences;
    Polygon<Point> passed;
    auto sample = samples.begin();
    for (int left = static_cast<int>(samples.size()) - 1; left > 0;) {
        const int run = std::max(1, static_cast<int>(share * left));
        startDifferences<Point>(curve, 1.0 / left, differences);
        for (int step = 0; step < run; ++step) {
            *sample++ = differences[0];
            for (int order = 0; order < degree; ++order) {
                differences[order] += differences[order + 1];
            }
        }
        split(curve, static_cast<double>(run) / left, passed.data());
        left -= run;
    }
}

}  // namespace

template <typename Point>
CurveStepper<Point>::CurveStepper(StepMethod method, int degree, int steps) : method_(method) {
    if (method == StepMethod::Direct) {
        basis_.resize((degree + 1) * (steps + 1));
        withDegree(degree, [&](int known) {
            for (int step = 0; step <= steps; ++step) {
                bernstein(known, static_cast<double>(step) / steps, &basis_[step * (known + 1)]);
            }
        });
    }
}

template <typename Point>
void CurveStepper<Point>::sample(std::span<const Point> controls, std::span<Point> samples) const {
    if (method_ == StepMethod::Direct) {
        withDegree(static_cast<int>(controls.size()) - 1, [&](int degree) {
            const Point* points = controls.data();
            const double* weights = basis_.data();
            for (Point& sample : samples) {
                sample = weightedSum(points, weights, degree);
                weights += degree + 1;
            }
        });
        return;
    }
    const std::size_t depth = method_ == StepMethod::Forward ? 0 : std::bit_width(samples.size());
    std::vector<Point> room(controls.size() * (depth + 1), Point::Zero());
    std::ranges::copy(controls, room.begin());
    const std::span curve = std::span(room).first(controls.size());
    if (method_ == StepMethod::Forward) {
        differenceForward(curve, samples);
    } else {
        subdivide(curve, samples, room.data() + curve.size());
    }
    samples.front() = controls.front();
    samples.back() = controls.back();
}

template <typename Point>
GridStepper<Point>::GridStepper(StepMethod method, std::span<const Point> controls, int degreeU,
                                int stepsU, int stepsV)
    : alongU_(method, degreeU, stepsU),
      order_(degreeU + 1),
      curves_(order_ * (stepsV + 1)),
      row_(stepsU + 1) {
    const int rows = static_cast<int>(controls.size()) / order_;
    const CurveStepper<Point> alongV(method, rows - 1, stepsV);
    Polygon<Point> curve;
    std::vector<Point> samples(stepsV + 1);
    for (int column = 0; column < order_; ++column) {
        for (int row = 0; row < rows; ++row) {
            curve[row] = controls[row * order_ + column];
        }
        alongV.sample(std::span(curve).first(rows), samples);
        for (int step = 0; step <= stepsV; ++step) {
            curves_[step * order_ + column] = samples[step];
        }
    }
}

template <typename Point>
std::span<const Point> GridStepper<Point>::row(int index) {
    alongU_.sample(std::span(curves_).subspan(index * order_, order_), row_);
    return row_;
}

template class CurveStepper<Weighted>;
template class GridStepper<Weighted>;
template class GridStepper<WeightedAttributes>;

}  // namespace formwright
