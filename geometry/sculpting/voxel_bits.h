#pragma once

#include <bit>

#include "geometry/voxels/chunk.h"

namespace formwright {

/// One bit for each voxel of a chunk.
struct VoxelBits {
    static constexpr int rowCount = chunkSide * chunkSide;
    static constexpr std::uint16_t fullRow = 0xffff;

    /// As Chunk::solidRow() has them.
    std::array<std::uint16_t, rowCount> rows{};

    static VoxelBits solidIn(const Chunk* chunk);
    static VoxelBits ofMaterial(const Chunk* chunk, MaterialId material);

    /// The cells of a box that lie in the chunk at a place.
    static VoxelBits inBox(const CellBox& box, const Cell& place);

    bool test(int index) const { return (rows[index >> chunkBits] >> index % chunkSide & 1) != 0; }
    void set(int index, bool value = true) {
        const int bit = 1 << index % chunkSide;
        std::uint16_t& row = rows[index >> chunkBits];
        row = static_cast<std::uint16_t>(value ? row | bit : row & ~bit);
    }

    bool none() const;
    bool all() const;

    /// Gives each voxel the bit of the one that is a `step` of 1 or -1 from it along an axis.
    /// `next` is of the chunk on that side.
    VoxelBits stepped(int axis, int step, const VoxelBits& next) const;

    VoxelBits operator&(const VoxelBits& other) const;
    VoxelBits operator|(const VoxelBits& other) const;
    VoxelBits operator~() const;

    /// Visits the indexInChunk() of each bit that is set.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (int row = 0; row < rowCount; ++row) {
            for (unsigned bits = rows[row]; bits != 0; bits &= bits - 1) {
                visit(row * chunkSide + std::countr_zero(bits));
            }
        }
    }
};

/// A chunk of plain blocks.
ChunkPtr blocksOf(const VoxelBits& bits, MaterialId material = 1);

}  // namespace formwright
