#include "geometry/sculpting/voxel_bits.h"

namespace formwright {

VoxelBits VoxelBits::solidIn(const Chunk* chunk) {
    VoxelBits bits;
    if (chunk) {
        for (int row = 0; row < rowCount; ++row) {
            bits.rows[row] = chunk->solidRow(row, 0);
        }
    }
    return bits;
}

VoxelBits VoxelBits::ofMaterial(const Chunk* chunk, MaterialId material) {
    if (!chunk || chunk->isFilled()) {
        return material == (chunk ? chunk->materials()[0] : air) ? ~VoxelBits() : VoxelBits();
    }
    VoxelBits bits;
    for (int row = 0; row < rowCount; ++row) {
        unsigned matches = 0;
        for (int x = 0; x < chunkSide; ++x) {
            matches |= (chunk->materials()[row * chunkSide + x] == material ? 1U : 0U) << x;
        }
        bits.rows[row] = static_cast<std::uint16_t>(matches);
    }
    return bits;
}

VoxelBits VoxelBits::inBox(const CellBox& box, const Cell& place) {
    const CellBox cells = cellsOf(place, chunkBits);
    const CellBox shared = box.intersection(cells);
    VoxelBits bits;
    if (shared.isEmpty()) {
        return bits;
    }
    const Cell first = shared.min() - cells.min();
    const Cell last = shared.max() - cells.min();
    const auto row = static_cast<std::uint16_t>((2 << last.x()) - (1 << first.x()));
    for (int z = first.z(); z <= last.z(); ++z) {
        std::fill_n(&bits.rows[z * chunkSide + first.y()], last.y() - first.y() + 1, row);
    }
    return bits;
}

bool VoxelBits::none() const {
    return rows == VoxelBits().rows;
}

bool VoxelBits::all() const {
    return (~*this).none();
}

VoxelBits VoxelBits::stepped(int axis, int step, const VoxelBits& next) const {
    constexpr int last = chunkSide - 1;
    VoxelBits result;
    if (axis == 0) {
        for (int row = 0; row < rowCount; ++row) {
            const int ahead = rows[row] >> 1 | next.rows[row] << last;
            const int behind = rows[row] << 1 | next.rows[row] >> last;
            result.rows[row] = static_cast<std::uint16_t>(step > 0 ? ahead : behind);
        }
        return result;
    }
    const int layer = axis == 1 ? 1 : chunkSide;
    const int kept = last * layer;
    for (int first = 0; first < rowCount; first += kept + layer) {
        if (step > 0) {
            std::copy_n(&rows[first + layer], kept, &result.rows[first]);
            std::copy_n(&next.rows[first], layer, &result.rows[first + kept]);
        } else {
            std::copy_n(&rows[first], kept, &result.rows[first + layer]);
            std::copy_n(&next.rows[first + kept], layer, &result.rows[first]);
        }
    }
    return result;
}

VoxelBits VoxelBits::operator&(const VoxelBits& other) const {
    VoxelBits result;
    for (int row = 0; row < rowCount; ++row) {
        result.rows[row] = rows[row] & other.rows[row];
    }
    return result;
}

VoxelBits VoxelBits::operator|(const VoxelBits& other) const {
    VoxelBits result;
    for (int row = 0; row < rowCount; ++row) {
        result.rows[row] = rows[row] | other.rows[row];
    }
    return result;
}

VoxelBits VoxelBits::operator~() const {
    VoxelBits result;
    for (int row = 0; row < rowCount; ++row) {
        result.rows[row] = rows[row] ^ fullRow;
    }
    return result;
}

ChunkPtr blocksOf(const VoxelBits& bits, MaterialId material) {
    if (bits.none()) {
        return nullptr;
    }
    if (bits.all()) {
        return Chunk::filled(material);
    }
    ChunkDraft draft;
    bits.forEach([&](int index) { draft.setBlock(index, material); });
    return Chunk::make(draft);
}

}  // namespace formwright
