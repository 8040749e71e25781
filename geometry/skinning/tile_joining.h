#pragma once

#include "geometry/skinning/skin.h"

namespace formwright::skinning {

/// The looks of some materials, in the order of their numbers.
std::vector<Material> looksOf(const std::bitset<256>& materials, const Palette& palette);

/// The skin of the voxels in one cube within a tile.
struct SkinPiece {
    Mesh mesh;  ///< It lists no materials: `faceMaterials` are their numbers in the palette.
    Polylines tensionLines;
    std::bitset<256> materialsNearby;
};

/// A tile's pieces in CellOrder. Those left out are taken from the earlier tile, if any.
using NewPieces = std::vector<std::unique_ptr<SkinPiece>>;

/// Whatever comes out as it was keeps its pointer, so that nobody uploads it again.
SkinTile joinedTile(const Cell& place, const NewPieces& pieces, const SkinTile* earlier,
                    const Palette& palette);

}  // namespace formwright::skinning
