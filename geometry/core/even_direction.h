#pragma once

#include "geometry/core/vectors.h"

namespace formwright {

/// One of `count` unit vectors that spread evenly over the sphere, on a golden spiral.
inline Vec3 evenDirection(int index, int count) {
    const double goldenAngle = std::numbers::pi * (3 - std::sqrt(5.0));
    const double height = 1 - (2 * index + 1.0) / count;
    const double across = std::sqrt(1 - height * height);
    return {across * std::cos(index * goldenAngle), height, across * std::sin(index * goldenAngle)};
}

}  // namespace formwright
