#include "geometry/skinning/changed_cells.h"

#include <cstring>

namespace formwright::skinning {
namespace {

template <typename Byte>
void extendByDifferences(const Byte* before, const Byte* after, CellBox& box) {
    for (int row = 0; row < chunkVoxels; row += chunkSide) {
        if (std::memcmp(before + row, after + row, chunkSide) == 0) {
            continue;
        }
        int first = row;
        int last = row + chunkSide - 1;
        while (before[first] == after[first]) {
            ++first;
        }
        while (before[last] == after[last]) {
            --last;
        }
        box.extend(cellInChunk(first)).extend(cellInChunk(last));
    }
}

void extendByDifferences(std::span<const Crossing> before, std::span<const Crossing> after,
                         CellBox& box) {
    const auto isLess = [](const Crossing& a, const Crossing& b) {
        return std::tie(a.edge, a.packedOffset, a.packedNormal) <
               std::tie(b.edge, b.packedOffset, b.packedNormal);
    };
    std::vector<Crossing> different;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(different), isLess);
    for (const Crossing& crossing : different) {
        box.extend(cellInChunk(crossing.index()));
    }
}

}  // namespace

CellBox changedCells(const Chunk* before, const Chunk* after, VoxelDetail detail) {
    const auto isUniform = [](const Chunk* chunk) { return !chunk || chunk->isFilled(); };
    if (isUniform(before) && isUniform(after)) {
        return before == after ? CellBox() : cellsOf(Cell::Zero(), chunkBits);
    }
    const ChunkDraft old(before);
    const ChunkDraft now(after);
    CellBox box;
    extendByDifferences(old.materials.data(), now.materials.data(), box);
    if (detail >= VoxelDetail::Densities) {
        extendByDifferences(old.densities.data(), now.densities.data(), box);
    }
    if (detail >= VoxelDetail::Crossings) {
        extendByDifferences(old.crossings, now.crossings, box);
    }
    return box;
}

}  // namespace formwright::skinning
