#pragma once

#include <algorithm>

#include "geometry/core/vectors.h"

namespace formwright {

/// 0 at `from` and 1 at `to`, which may be the lower, with no kink at either.
inline float smoothStep(float from, float to, float value) {
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

inline Vec3f mixed(const Vec3f& from, const Vec3f& to, float share) {
    return from + share * (to - from);
}

/// Of unit length. The bearing is in degrees from -Z toward +X, and the height above the level.
inline Vec3 directionAt(double bearing, double height = 0) {
    const double level = std::cos(radians(height));
    return {level * std::sin(radians(bearing)), std::sin(radians(height)),
            -level * std::cos(radians(bearing))};
}

}  // namespace formwright
