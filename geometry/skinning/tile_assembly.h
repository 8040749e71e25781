#pragma once

#include <atomic>
#include <map>

#include "geometry/skinning/piece_batches.h"
#include "geometry/skinning/tile_joining.h"

namespace formwright::skinning {

/// The tiles of a skin while some of their pieces are made again. A tile is joined as soon as its
/// last piece arrives, while the others are still in the cache.
class TileAssembly {
public:
    /// The pieces of `orders` that have no faces become empty. The palette must outlive it.
    TileAssembly(std::vector<SkinTile> earlier, const std::vector<PieceOrder>& orders,
                 int pieceBits, const Palette& palette);

    /// In the pieces that stay as they were.
    std::size_t keptTriangles() const { return keptTriangles_; }

    /// Once for each order that has faces, from any thread.
    void add(const Cell& place, SkinPiece piece);

    /// In CellOrder, without the empty ones.
    std::vector<SkinTile> tiles() &&;

private:
    struct Work {
        const SkinTile* earlier = nullptr;
        NewPieces pieces;
        std::atomic<int> missing = 0;
        SkinTile joined;  ///< It has no mesh until then.
    };

    Cell tileOf(const Cell& piece) const { return coarser(piece, sideBits_); }
    int indexInTile(const Cell& piece) const;
    void join(const Cell& place, Work& work) const;

    std::vector<SkinTile> tiles_;
    int sideBits_;  ///< A tile has 2 to this many pieces a side.
    const Palette& palette_;
    std::map<Cell, Work, CellOrder> works_;  ///< By the places of tiles.
    std::size_t keptTriangles_ = 0;
};

}  // namespace formwright::skinning
