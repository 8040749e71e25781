#pragma once

#include "geometry/sculpting/voxel_bits.h"
#include "geometry/voxels/volume.h"

namespace formwright {

/// Blocks in all the open voxels that are joined to `start` by the faces of open ones. `openAt`
/// is asked once about each chunk that the flood comes to, and must leave finitely many open.
Volume floodedFrom(const Cell& start, MaterialId material,
                   const std::function<VoxelBits(const Cell& place)>& openAt);

}  // namespace formwright
