#pragma once

#include <vector>

#include "geometry/voxelizing/face_bins.h"

namespace formwright::voxelizing {

class OpenWinding;

struct ScannedChunk {
    Cell place;
    ChunkPtr chunk{};        ///< Null if the surface is not near. It is then all solid, or all air.
    bool endsSolid = false;  ///< Whether the first voxel of the next chunk along x is solid.

    /// The materials in the middle of its two sides across x, where those are solid.
    std::array<MaterialId, 2> sideMaterials{};

    bool lostThinParts = false;
    std::vector<Cell> lidPlaces{};  ///< Of the chunks that its lids come near to.
};

/// The faces have holes if there is an `open` winding number. Otherwise `firstWinding` is theirs
/// at the origin of the chunk's lattice.
ScannedChunk scanChunk(const FaceBin& bin, int firstWinding, const OpenWinding* open);

}  // namespace formwright::voxelizing
