#pragma once

#include <random>

#include "geometry/core/segments.h"
#include "geometry/curves/curve.h"
#include "geometry/curves/sampling.h"

namespace formwright {

inline std::vector<Vec3> zigzagPoints() {
    return {{0, 0, 0}, {1, 2, 0}, {2, 0, 1}, {3, 3, 1}, {4, 0, 0}, {5, 1, 2}, {6, -1, 1}};
}

inline Vec3 randomPoint(std::mt19937& random) {
    std::uniform_real_distribution<double> coordinate(-2, 2);
    return {coordinate(random), coordinate(random), coordinate(random)};
}

inline std::vector<Vec3f> sampled(const Curve& curve, const CurveSampling& sampling = {}) {
    return sampleCurve(Path(splineOf(curve)), sampling, Context()).points;
}

inline double distanceTo(const std::vector<Vec3f>& chain, const Vec3& point) {
    double least = INFINITY;
    for (std::size_t i = 1; i < chain.size(); ++i) {
        least = std::min(
            least, distanceToSegment(point, chain[i - 1].cast<double>(), chain[i].cast<double>()));
    }
    return least;
}

/// How far apart two curves get, by the points at equal shares of their lengths.
inline double gapBetween(const Curve& a, const Curve& b, bool opposite = false) {
    const Path first(splineOf(a));
    const Path second(splineOf(b));
    double gap = 0;
    for (int step = 0; step <= 50; ++step) {
        const double share = step / 50.0;
        const Vec3 other =
            second.pointAt(second.placeAt((opposite ? 1 - share : share) * second.length()));
        gap = std::max(gap, (first.pointAt(first.placeAt(share * first.length())) - other).norm());
    }
    return gap;
}

}  // namespace formwright
