#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/voxels/voxels.h"

namespace formwright {

/// A tile has 2 to this many voxels a side.
inline constexpr int skinTileBits = 6;

/// A position in the arrays of a tile.
struct TileMark {
    std::uint32_t vertices = 0;
    std::uint32_t triangles = 0;
    std::uint32_t tensionLines = 0;
};

/// The part of a skin that covers the solid voxels in one cube of the grid.
struct SkinTile {
    Cell place;                        ///< Counted in tiles.
    std::shared_ptr<const Mesh> mesh;  ///< In metres, with normals, box UVs and materials.

    /// Of a relaxed skin, the edges where materials meet. Null if there are none.
    std::shared_ptr<const Polylines> tensionLines{};

    std::bitset<256> materials{};        ///< Those of the mesh, which lists them in this order.
    std::bitset<256> materialsNearby{};  ///< All that may have had a part in its shape.

    /// A tile is drawn as one, but made in smaller cubes, so that an edit need not remake all of
    /// it. This has where each such piece begins, in CellOrder, and then where the last ends.
    std::shared_ptr<const std::vector<TileMark>> pieceStarts{};
};

/// The closed surface of some voxels. Tiles that meet have the same positions and normals there.
struct VoxelSkin {
    Voxels source;
    std::vector<SkinTile> tiles;  ///< In CellOrder, and none is empty.
};

/// With an `earlier` skin, only the pieces near what has changed since are made again. The result
/// is the same either way. Throws LimitExceeded if it would have too many triangles, and
/// InvalidInput if the voxel size or an option is out of range.
VoxelSkin skinOf(const Voxels& voxels, const VoxelSkin* earlier, const Context& context);

}  // namespace formwright
