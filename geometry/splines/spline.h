#pragma once

#include <vector>

#include "geometry/splines/knots.h"

namespace formwright {

/// Weights must lie between this and its inverse.
inline constexpr double leastWeight = 1e-6;

/// A piecewise polynomial or rational curve. Every type of curve can be written as one.
struct Spline {
    int degree = 3;
    std::vector<Vec3> points{};
    std::vector<double> weights{};  ///< One for each point, or none if all are 1.
    Knots knots{};                  ///< None for a chain of Bézier spans that share their ends.

    int spanCount() const;
    double weight(std::size_t index) const { return weights.empty() ? 1 : weights[index]; }

    bool operator==(const Spline&) const = default;
};

/// Each throws InvalidInput that says what does not fit.
void validate(const Spline& spline);
void validateWeights(const std::vector<double>& weights, std::size_t pointCount);

/// The spline's degree over new control points, which the caller gives their knots.
Spline blendedSpline(const Spline& spline, const std::vector<Blend>& blends);

/// The same shape as a chain of Bézier spans.
Spline asBezier(const Spline& spline);

Spline transformed(Spline spline, const Affine& transform);

std::size_t bytesOf(const Spline& spline);

}  // namespace formwright
