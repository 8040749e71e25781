#pragma once

#include <cstring>

#include "geometry/voxels/volume.h"

namespace formwright::skinning {

/// A voxel or a corner, counted from the origin of a window. Corner i is the lowest of voxel i.
using Spot = std::array<int, 3>;

inline Spot stepped(const Spot& spot, int axis, int steps) {
    // Indexing by the axis would take the spot out of its registers.
    const int way = 1 << axis;
    return {spot[0] + (way & 1) * steps, spot[1] + (way >> 1 & 1) * steps,
            spot[2] + (way >> 2) * steps};
}

/// Quick access to the voxels in a box of a volume, which must outlive it.
class VoxelWindow {
public:
    static constexpr int maxSide = 256 - chunkSide;

    /// How many bits of solidRun() are good.
    static constexpr int runLength = 57;

    VoxelWindow(const Volume& volume, const CellBox& cells);

    /// The first voxel of a chunk.
    const Cell& origin() const { return origin_; }

    Spot spotOf(const Cell& cell) const {
        return {cell[0] - origin_[0], cell[1] - origin_[1], cell[2] - origin_[2]};
    }

    /// Bit i is set where the voxel (x + i, y, z) is solid.
    std::uint64_t solidRun(int x, int y, int z) const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &solid_[rowStart(y, z) + (x >> 3)], sizeof bits);
        return bits >> (x & 7);
    }

    bool isSolid(const Spot& voxel) const {
        return (solid_[rowStart(voxel[1], voxel[2]) + (voxel[0] >> 3)] >> (voxel[0] & 7) & 1) != 0;
    }

    /// Null for empty air.
    const std::vector<const Chunk*>& chunks() const { return chunks_; }

    /// Where chunks() has the one that holds a voxel.
    int chunkIndex(const Spot& voxel) const {
        return (voxel[0] >> chunkBits) +
               counts_[0] * ((voxel[1] >> chunkBits) + counts_[1] * (voxel[2] >> chunkBits));
    }

    static int voxelIndex(const Spot& voxel) {
        constexpr int mask = chunkSide - 1;
        return (voxel[0] & mask) + chunkSide * ((voxel[1] & mask) + chunkSide * (voxel[2] & mask));
    }

    /// The voxel must be solid.
    MaterialId material(const Spot& voxel) const {
        return chunks_[chunkIndex(voxel)]->materials()[voxelIndex(voxel)];
    }

    float density(const Spot& voxel) const {
        const Chunk* chunk = chunks_[chunkIndex(voxel)];
        return chunk ? chunk->density(voxelIndex(voxel)) : -fullDensity;
    }

private:
    int rowStart(int y, int z) const { return y * rowBytes_ + z * layerBytes_; }

    void copyRows(const Chunk& chunk, const CellBox& spots);

    Cell origin_;
    Spot counts_;  ///< Of chunks.
    int rowBytes_;
    int layerBytes_;
    std::vector<const Chunk*> chunks_;
    std::vector<std::uint8_t> solid_;
};

/// How many faces of the solid voxels in these chunks look at air.
std::size_t exposedFaceCount(const Volume& volume, const CellBox& places);

}  // namespace formwright::skinning
