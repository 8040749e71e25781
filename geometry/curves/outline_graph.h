#pragma once

#include <vector>

#include "geometry/core/mesh.h"

namespace formwright {

/// The height of some lines at `count` even steps across their width, from 0 at their lowest to 1
/// at their highest. They are seen along the axis where they are thinnest, with Y up if it can be.
/// Throws InvalidInput if they have no width or no height.
std::vector<double> heightsAcross(const Polylines& lines, int count);

}  // namespace formwright
