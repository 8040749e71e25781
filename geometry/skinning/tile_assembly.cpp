#include "geometry/skinning/tile_assembly.h"

namespace formwright::skinning {

TileAssembly::TileAssembly(std::vector<SkinTile> earlier, const std::vector<PieceOrder>& orders,
                           const Palette& palette)
    : tiles_(std::move(earlier)), palette_(palette) {
    for (const SkinTile& tile : tiles_) {
        keptTriangles_ += tile.pieceStarts.back().triangles;
    }
    for (const PieceOrder& order : orders) {
        const Cell place = coarser(order.place, 1);
        const auto old = std::ranges::lower_bound(tiles_, place, CellOrder(), &SkinTile::place);
        const bool hadTile = old != tiles_.end() && old->place == place;
        const int index = indexInTile(order.place);
        const std::size_t oldTriangles =
            hadTile ? old->pieceStarts[index + 1].triangles - old->pieceStarts[index].triangles : 0;
        if (oldTriangles > 0 || order.faceCount > 0) {
            keptTriangles_ -= oldTriangles;
            Work& work = works_[place];
            work.earlier = hadTile ? &*old : nullptr;
            work.pieces[index] = SkinPiece();
            work.missing += order.faceCount > 0 ? 1 : 0;
        }
    }
}

void TileAssembly::add(const Cell& place, SkinPiece piece) {
    auto& [tilePlace, work] = *works_.find(coarser(place, 1));
    work.pieces[indexInTile(place)] = std::move(piece);
    if (--work.missing == 0) {
        join(tilePlace, work);
    }
}

void TileAssembly::join(const Cell& place, Work& work) const {
    work.joined = joinedTile(place, work.pieces, work.earlier, palette_);
    work.pieces = {};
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
