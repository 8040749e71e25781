#include "geometry/skinning/tile_assembly.h"

namespace formwright::skinning {

TileAssembly::TileAssembly(std::vector<SkinTile> earlier, const std::vector<PieceOrder>& orders,
                           int pieceBits, const Palette& palette)
    : tiles_(std::move(earlier)), sideBits_(skinTileBits - pieceBits), palette_(palette) {
    for (const SkinTile& tile : tiles_) {
        keptTriangles_ += tile.mesh->triangles.size();
    }
    for (const PieceOrder& order : orders) {
        const Cell place = tileOf(order.place);
        const auto old = std::ranges::lower_bound(tiles_, place, CellOrder(), &SkinTile::place);
        const bool hadTile = old != tiles_.end() && old->place == place;
        const int index = indexInTile(order.place);
        const TileMark* start = hadTile ? &(*old->pieceStarts)[index] : nullptr;
        const std::size_t oldTriangles = start ? start[1].triangles - start[0].triangles : 0;
        if (oldTriangles > 0 || order.faceCount > 0) {
            keptTriangles_ -= oldTriangles;
            Work& work = works_[place];
            work.earlier = hadTile ? &*old : nullptr;
            work.pieces.resize(std::size_t{1} << 3 * sideBits_);
            work.pieces[index] = std::make_unique<SkinPiece>();
            work.missing += order.faceCount > 0 ? 1 : 0;
        }
    }
}

int TileAssembly::indexInTile(const Cell& piece) const {
    const Cell within = piece - (1 << sideBits_) * tileOf(piece);
    return within[0] + (within[1] << sideBits_) + (within[2] << 2 * sideBits_);
}

void TileAssembly::add(const Cell& place, SkinPiece piece) {
    auto& [tilePlace, work] = *works_.find(tileOf(place));
    *work.pieces[indexInTile(place)] = std::move(piece);
    if (--work.missing == 0) {
        join(tilePlace, work);
    }
}

void TileAssembly::join(const Cell& place, Work& work) const {
    work.joined = joinedTile(place, work.pieces, work.earlier, palette_);
    work.pieces.clear();
}

std::vector<SkinTile> TileAssembly::tiles() && {
    std::vector<SkinTile> made;
    for (auto& [place, work] : works_) {
        if (!work.joined.mesh) {
            join(place, work);
        }
        if (!work.joined.mesh->triangles.empty()) {
            made.push_back(std::move(work.joined));
        }
    }
    std::erase_if(tiles_, [this](const SkinTile& tile) { return works_.contains(tile.place); });
    const auto firstMade = tiles_.insert(tiles_.end(), made.begin(), made.end());
    std::ranges::inplace_merge(tiles_, firstMade, CellOrder(), &SkinTile::place);
    return std::move(tiles_);
}

}  // namespace formwright::skinning
