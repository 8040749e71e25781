#include "geometry/splines/spline.h"

#include "geometry/core/error.h"

namespace formwright {

int Spline::spanCount() const {
    const auto count = static_cast<int>(points.size());
    return knots.empty() ? std::max(count - 1, 0) / degree
                         : static_cast<int>(breakpoints(knots, degree).size()) - 1;
}

void validate(const Spline& spline) {
    const std::size_t count = spline.points.size();
    if (spline.degree < 1 || spline.degree > maxDegree) {
        throw InvalidInput(
            message("the degree must be from 1 to %1, not %2").with(maxDegree, spline.degree));
    }
    for (std::size_t index = 0; index < count; ++index) {
        if (!isUsablePosition(spline.points[index])) {
            throw InvalidInput(
                message("control point %1 is not finite, or too far out").with(index));
        }
    }
    validateWeights(spline.weights, count);
    if (!spline.knots.empty()) {
        validateKnots(spline.knots, spline.degree, count);
    } else if (count < 2 || (count - 1) % spline.degree != 0) {
        throw InvalidInput(message("%1 points make no whole number of spans of degree %2")
                               .with(count, spline.degree));
    }
}

void validateWeights(const std::vector<double>& weights, std::size_t pointCount) {
    if (!weights.empty() && weights.size() != pointCount) {
        throw InvalidInput(
            message("there are %1 weights for %2 points").with(weights.size(), pointCount));
    }
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (!(weights[index] >= leastWeight && weights[index] <= 1 / leastWeight)) {
            throw InvalidInput(message("weight %1 must be from %2 to %3, not %4")
                                   .with(index, leastWeight, 1 / leastWeight, weights[index]));
        }
    }
}

Spline blendedSpline(const Spline& spline, const std::vector<Blend>& blends) {
    Spline result{spline.degree};
    for (const Blend& blend : blends) {
        const auto [shares, weight] = weighted(blend, [&](int i) { return spline.weight(i); });
        result.points.push_back(blended(shares, [&](int i) { return spline.points[i]; }));
        if (!spline.weights.empty()) {
            result.weights.push_back(weight);
        }
    }
    return result;
}

Spline asBezier(const Spline& spline) {
    return spline.knots.empty() ? spline
                                : blendedSpline(spline, bezierBlends(spline.knots, spline.degree));
}

Spline transformed(Spline spline, const Affine& transform) {
    for (Vec3& point : spline.points) {
        point = transform * point;
    }
    return spline;
}

std::size_t bytesOf(const Spline& spline) {
    return sizeof spline + std::span(spline.points).size_bytes() +
           std::span(spline.weights).size_bytes() + std::span(spline.knots).size_bytes();
}

}  // namespace formwright
