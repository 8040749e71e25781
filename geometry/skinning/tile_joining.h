#pragma once

#include <optional>

#include "geometry/skinning/skin.h"

namespace formwright::skinning {

/// The looks of some materials, in the order of their numbers.
std::vector<Material> looksOf(const std::bitset<256>& materials, const Palette& palette);

/// The skin of the voxels in one eighth of a tile.
struct SkinPiece {
    Mesh mesh;  ///< It lists no materials: `faceMaterials` are their numbers in the palette.
    Polylines tensionLines;
    std::bitset<256> materialsNearby;
};

/// Which of its tile's pieces is at a place.
int indexInTile(const Cell& piecePlace);

/// The pieces that have been made again. The others are taken from the earlier tile, if any.
using NewPieces = std::array<std::optional<SkinPiece>, piecesPerTile>;

/// Whatever comes out as it was keeps its pointer, so that nobody uploads it again.
SkinTile joinedTile(const Cell& place, const NewPieces& pieces, const SkinTile* earlier,
                    const Palette& palette);

}  // namespace formwright::skinning
