#pragma once

#include <span>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// Turns edges until no triangle is without area or lies folded over its neighbour, as far as that
/// can be done without changing the shape. Collapsing edges leaves both on flat parts.
void mendFolds(std::vector<Triangle>& triangles, std::span<const Vec3f> points,
               const Context& context);

}  // namespace formwright
