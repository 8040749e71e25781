#pragma once

#include <array>

#include "geometry/core/vectors.h"

namespace formwright {

/// The point of a triangle that is nearest to another. The triangle may have no area.
Vec3 nearestOnTriangle(const std::array<Vec3, 3>& corners, const Vec3& point);

}  // namespace formwright
