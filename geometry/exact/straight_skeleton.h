#pragma once

#include "geometry/planar/polygon.h"

namespace formwright {

/// For each edge, what it sweeps as all move inward at one speed (Aichholzer and others, 1995).
/// A face starts with its edge, and a corner's z is how far the edge had come. Empty on failure.
std::vector<std::vector<Vec3>> straightSkeleton(const plane::Area& area);

}  // namespace formwright
