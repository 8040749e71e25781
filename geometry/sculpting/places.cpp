#include "geometry/sculpting/places.h"

#include <iterator>

namespace formwright {
namespace {

/// Both lists are in CellOrder, which moving all of one keeps.
std::vector<Cell> joinedWithMoved(const std::vector<Cell>& places, std::vector<Cell> others,
                                  const Cell& offset) {
    for (Cell& place : others) {
        place += offset;
    }
    std::vector<Cell> joined;
    joined.reserve(places.size() + others.size());
    std::ranges::set_union(places, others, std::back_inserter(joined), CellOrder());
    return joined;
}

std::vector<Cell> placesOfChunks(const std::vector<PlacedChunk>& chunks) {
    std::vector<Cell> places(chunks.size());
    std::ranges::transform(chunks, places.begin(), &PlacedChunk::place);
    return places;
}

}  // namespace

std::vector<Cell> occupiedPlaces(const Volume& volume) {
    return placesOfChunks(volume.chunks());
}

std::vector<Cell> occupiedPlaces(const Volume& volume, const CellBox& cells) {
    return placesOfChunks(volume.chunksIn(coarser(cells, chunkBits)));
}

std::vector<Cell> withAdjacentPlaces(std::vector<Cell> places, int step) {
    sortCells(places);
    std::vector<Cell> all = places;
    for (int axis = 0; axis < 3; ++axis) {
        all = joinedWithMoved(all, places, step * Cell::Unit(axis));
    }
    return all;
}

std::vector<Cell> withPlacesAround(std::vector<Cell> places, int margin) {
    sortCells(places);
    for (int covered = 0; covered < margin; covered += chunkSide) {
        for (int axis = 0; axis < 3; ++axis) {
            places = joinedWithMoved(places, places, Cell::Unit(axis));
            places = joinedWithMoved(places, places, -Cell::Unit(axis));
        }
    }
    return places;
}

std::optional<MaterialId> fillingOf(const Volume& volume, const CellBox& cells) {
    const CellBox places = coarser(cells, chunkBits);
    const ChunkPtr& first = volume.chunkAt(places.min());
    if (!first) {
        return volume.chunksIn(places).empty() ? std::optional(air) : std::nullopt;
    }
    if (!first->isFilled() || !volume.bounds().contains(cells)) {
        return std::nullopt;
    }
    bool same = true;
    forEachCell(places, [&](const Cell& place) { same = same && volume.chunkAt(place) == first; });
    return same ? std::optional(first->materials()[0]) : std::nullopt;
}

}  // namespace formwright
