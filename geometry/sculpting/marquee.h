#pragma once

#include <span>

#include "geometry/voxels/volume.h"

namespace formwright {

/// All that lies in front of a plane.
using HalfSpace = Eigen::Hyperplane<double, 3>;

/// The mask of the solid voxels whose centres lie in front of all the planes.
Volume maskWithin(const Volume& volume, std::span<const HalfSpace> planes);

}  // namespace formwright
