#pragma once

#include "geometry/skinning/changed_cells.h"
#include "geometry/skinning/skin.h"

namespace formwright::skinning {

/// Makes the tiles of one skin, each from the voxels near it and nothing else.
class TileSkinner {
public:
    /// The voxels must outlive it. Throws InvalidInput if their options are out of range.
    explicit TileSkinner(const Voxels& voxels);

    /// Those that apply to the skin, with the others at their defaults.
    const SkinOptions& options() const { return options_; }

    VoxelDetail detail() const;

    /// The places of the tiles that read any of these voxels.
    CellBox placesReading(const CellBox& cells) const;

    /// Its mesh is null if it is empty. `faceCount` is that of its voxels, and only saves time.
    SkinTile tileAt(const Cell& place, std::size_t faceCount) const;

private:
    const Voxels& voxels_;
    SkinOptions options_;

    // How many corners a tile's net has before its own, and after them.
    int before_ = 0;
    int after_ = 0;
};

}  // namespace formwright::skinning
