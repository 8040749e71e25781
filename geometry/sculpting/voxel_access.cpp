#include "geometry/sculpting/voxel_access.h"

namespace formwright {
namespace {

/// `copyRow` takes a chunk, the index of a row's first voxel there, its length and where it goes.
template <typename Value, typename CopyRow>
std::vector<Value> valuesIn(const Volume& volume, const CellBox& box, Value ofEmptyAir,
                            const CopyRow& copyRow) {
    const CellNumbering numbering(box);
    std::vector<Value> values(numbering.count, ofEmptyAir);
    forEachCell(coarser(box, chunkBits), [&](const Cell& place) {
        if (const Chunk* chunk = volume.chunkAt(place).get()) {
            CellBox starts = box.intersection(cellsOf(place, chunkBits));
            const int length = starts.sizes().x() + 1;
            starts.max().x() = starts.min().x();
            forEachCell(starts, [&](const Cell& start) {
                copyRow(*chunk, indexInChunk(start), length, &values[numbering.indexOf(start)]);
            });
        }
    });
    return values;
}

}  // namespace

CellNumbering::CellNumbering(const CellBox& cells) : box(cells) {
    const Cell sides = cells.sizes() + Cell::Ones();
    strides = {1, sides.x(), sides.x() * sides.y()};
    count = sides.prod();
}

Cell CellNumbering::cellOf(int index) const {
    const int inLayer = index % strides.z();
    return box.min() + Cell(inLayer % strides.y(), inLayer / strides.y(), index / strides.z());
}

std::vector<MaterialId> materialsIn(const Volume& volume, const CellBox& box) {
    return valuesIn(volume, box, air, [](const Chunk& chunk, int first, int length, auto* row) {
        std::copy_n(&chunk.materials()[first], length, row);
    });
}

std::vector<Density> densitiesIn(const Volume& volume, const CellBox& box) {
    return valuesIn(volume, box, Density{-fullDensity},
                    [](const Chunk& chunk, int first, int length, auto* row) {
                        for (int x = 0; x < length; ++x) {
                            row[x] = chunk.density(first + x);
                        }
                    });
}

}  // namespace formwright
