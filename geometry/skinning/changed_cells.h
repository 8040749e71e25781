#pragma once

#include "geometry/voxels/chunk.h"

namespace formwright::skinning {

/// How much of a voxel a skin reads. Each includes those before it.
enum class VoxelDetail { Materials, Densities, Crossings };

/// A box round the voxels in which two chunks differ, counted from their first. Either may be null.
CellBox changedCells(const Chunk* before, const Chunk* after, VoxelDetail detail);

}  // namespace formwright::skinning
