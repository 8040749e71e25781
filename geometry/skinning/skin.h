#pragma once

#include <memory>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/voxels/voxels.h"

namespace formwright {

/// The part of a skin that lies in one cube of the grid.
struct SkinTile {
    Cell place;
    std::shared_ptr<const Mesh> mesh;  ///< In metres, with normals, box UVs and materials.

    /// Of a relaxed skin, the edges where materials meet. Null if there are none.
    std::shared_ptr<const Polylines> tensionLines{};
};

/// The closed surface of some voxels. Tiles that meet have the same positions and normals there.
struct VoxelSkin {
    Voxels source;
    std::vector<SkinTile> tiles;  ///< In CellOrder, and none is empty.
};

/// With an `earlier` skin, only the tiles near what has changed since are made again. The result
/// is the same either way. Throws LimitExceeded if it would have too many triangles.
VoxelSkin skinOf(const Voxels& voxels, const VoxelSkin* earlier, const Context& context);

}  // namespace formwright
