#pragma once

#include <span>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/voxelizing/grid_face.h"

namespace formwright::voxelizing {

/// The faces that may reach into the lattice round a chunk, in their own order.
struct FaceBin {
    Cell place;
    std::vector<const GridFace*> faces{};
};

/// In CellOrder, and none is empty. Throws LimitExceeded, naming voxel_size, if the chunks would
/// take too much memory or time.
std::vector<FaceBin> binFaces(std::span<const GridFace> faces, const Context& context);

}  // namespace formwright::voxelizing
