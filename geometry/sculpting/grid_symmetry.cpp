#include "geometry/sculpting/grid_symmetry.h"

#include "geometry/sculpting/places.h"
#include "geometry/sculpting/voxel_access.h"

namespace formwright {
namespace {

/// Takes the crossings that land in the chunk at `place` from those of one that is mapped.
void appendMappedCrossings(const PlacedChunk& source, const GridSymmetry& symmetry,
                           const Cell& place, std::vector<Crossing>& crossings) {
    const Cell axisOf = symmetry.inverse().axes;
    for (const Crossing& crossing : source.chunk->crossings()) {
        const int axis = axisOf[crossing.axis()];
        const bool reversed = symmetry.signs[axis] < 0;
        Cell first = symmetry.cellOf(chunkSide * source.place + cellInChunk(crossing.index()));
        first[axis] -= reversed ? 1 : 0;
        if (coarser(first, chunkBits) == place) {
            crossings.push_back(Crossing::make(
                indexInChunk(first), axis, reversed ? 1 - crossing.offset() : crossing.offset(),
                symmetry.directionOf(crossing.normal().cast<double>()).cast<float>()));
        }
    }
}

ChunkPtr reorientedChunk(const Volume& volume, const GridSymmetry& symmetry, const Cell& place) {
    const GridSymmetry back = symmetry.inverse();
    const CellBox cells = cellsOf(place, chunkBits);
    const CellNumbering source(back.boxOf(cells));

    // The edges that end up reversed are held by the voxels at their other ends.
    CellBox holders = source.box;
    holders.min() += back.signs.cwiseMin(0);
    if (const auto material = fillingOf(volume, holders)) {
        return Chunk::filled(*material);
    }

    const std::vector<MaterialId> materials = materialsIn(volume, source.box);
    const std::vector<Density> densities = densitiesIn(volume, source.box);
    Cell strides;
    for (int axis = 0; axis < 3; ++axis) {
        strides[axis] = symmetry.signs[axis] * source.strides[symmetry.axes[axis]];
    }
    const int corner = source.indexOf(back.cellOf(cells.min()));
    ChunkDraft draft;
    for (int first = 0; first < chunkVoxels; first += chunkSide) {
        const int start = corner + cellInChunk(first).dot(strides);
        for (int x = 0; x < chunkSide; ++x) {
            draft.materials[first + x] = materials[start + x * strides.x()];
            draft.densities[first + x] = densities[start + x * strides.x()];
        }
    }
    for (const PlacedChunk& placed : volume.chunksIn(coarser(holders, chunkBits))) {
        appendMappedCrossings(placed, symmetry, place, draft.crossings);
    }
    return Chunk::make(draft);
}

}  // namespace

std::vector<GridSymmetry> GridSymmetry::mirrors(std::bitset<3> along) {
    std::vector<GridSymmetry> all(1);
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t count = along[axis] ? all.size() : 0;
        for (std::size_t index = 0; index < count; ++index) {
            all.push_back(all[index]);
            all.back().signs[axis] = -1;
        }
    }
    return all;
}

Cell GridSymmetry::cellOf(const Cell& cell) const {
    Cell result;
    for (int axis = 0; axis < 3; ++axis) {
        const int along = cell[axes[axis]];
        result[axis] = offset[axis] + (signs[axis] > 0 ? along : -1 - along);
    }
    return result;
}

CellBox GridSymmetry::boxOf(const CellBox& box) const {
    return box.isEmpty() ? CellBox() : CellBox(cellOf(box.min())).extend(cellOf(box.max()));
}

Vec3 GridSymmetry::directionOf(const Vec3& direction) const {
    return {signs[0] * direction[axes[0]], signs[1] * direction[axes[1]],
            signs[2] * direction[axes[2]]};
}

GridSymmetry GridSymmetry::inverse() const {
    GridSymmetry back;
    for (int axis = 0; axis < 3; ++axis) {
        back.axes[axes[axis]] = axis;
        back.signs[axes[axis]] = signs[axis];
        back.offset[axes[axis]] = -signs[axis] * offset[axis];
    }
    return back;
}

Volume reoriented(const Volume& volume, const GridSymmetry& symmetry) {
    // A shift so large that it could overflow leaves the grid from anywhere.
    requireOnGrid(CellBox(Cell(symmetry.offset / 4)));
    requireOnGrid(symmetry.boxOf(volume.bounds()));
    std::vector<PlacedChunk> chunks = volume.chunks();
    if (symmetry.axes == GridSymmetry().axes && symmetry.signs == Cell::Ones() &&
        indexInChunk(symmetry.offset) == 0) {
        for (PlacedChunk& placed : chunks) {
            placed.place += symmetry.offset / chunkSide;
        }
        return Volume().with(std::move(chunks));
    }
    std::vector<Cell> places;
    for (const PlacedChunk& placed : chunks) {
        CellBox cells = symmetry.boxOf(cellsOf(placed.place, chunkBits));
        if (!placed.chunk->crossings().empty()) {
            cells.min() += symmetry.signs.cwiseMin(0);
        }
        forEachCell(coarser(cells, chunkBits), [&](const Cell& place) { places.push_back(place); });
    }
    sortCells(places);
    return withChunksMade(
        {}, places, [&](const Cell& place) { return reorientedChunk(volume, symmetry, place); });
}

}  // namespace formwright
