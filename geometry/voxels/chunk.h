#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "geometry/core/hash.h"
#include "geometry/voxels/cells.h"

namespace formwright {

/// From 1 to 255, or `air`.
using MaterialId = std::uint8_t;
inline constexpr MaterialId air = 0;

/// How deep a voxel's centre lies under the surface: above 0 in a solid voxel and below 0 in air.
/// It reaches fullDensity at densityReach voxels. Plain blocks are full or empty.
using Density = std::int8_t;
inline constexpr int fullDensity = 127;
inline constexpr float densityReach = 2;
inline constexpr float densityPerVoxel = fullDensity / densityReach;

/// The density at a depth in voxels. It is never 0, and a depth of 0 is in the air.
inline Density densityAt(float depth) {
    const float steps =
        std::clamp(std::abs(depth) * densityPerVoxel + 0.5F, 1.0F, 1.0F * fullDensity);
    return static_cast<Density>(depth > 0 ? steps : -steps);
}

inline constexpr int chunkBits = 4;
inline constexpr int chunkSide = 1 << chunkBits;
inline constexpr int chunkVoxels = chunkSide * chunkSide * chunkSide;

/// Where its chunk keeps a voxel. X runs fastest.
inline int indexInChunk(const Cell& cell) {
    constexpr int mask = chunkSide - 1;
    return (cell[0] & mask) | (cell[1] & mask) << chunkBits | (cell[2] & mask) << 2 * chunkBits;
}

/// The inverse, counted from the chunk's first voxel.
inline Cell cellInChunk(int index) {
    constexpr int mask = chunkSide - 1;
    return {index & mask, index >> chunkBits & mask, index >> 2 * chunkBits};
}

/// Where and how the surface passes between the centres of a voxel and of the next along an axis.
/// One of the two must be solid and the other air; otherwise it is ignored. Where there is none,
/// the densities tell.
struct Crossing {
    std::uint16_t edge;  ///< Three times the first voxel's indexInChunk(), plus the axis.
    std::uint16_t packedOffset;
    std::array<std::int16_t, 2> packedNormal;

    /// `offset` runs from 0 at the first centre to 1 at the next. `normal` points out of the
    /// solid, and has any length but 0.
    static Crossing make(int index, int axis, float offset, const Vec3f& normal);

    int index() const { return edge / 3; }
    int axis() const { return edge % 3; }
    float offset() const { return static_cast<float>(packedOffset) / offsetSteps; }

    /// Of unit length.
    Vec3f normal() const {
        const auto [x, y] = packedNormal;
        const int z = normalSteps - std::abs(x) - std::abs(y);
        const std::array<int, 2> plan = z < 0 ? folded(x, y) : std::array<int, 2>{x, y};
        return Cell(plan[0], plan[1], z).cast<float>().normalized();
    }

    static constexpr int offsetSteps = 1 << 15;
    static constexpr int normalSteps = 32767;

private:
    /// Mirrors the lower half of an octahedron onto the corners of its plan, and back. Normals are
    /// packed by that map, after Meyer et al., 2010. In whole steps, turning a normal by quarters
    /// or mirroring it loses nothing.
    static std::array<int, 2> folded(int x, int y) {
        const int acrossX = normalSteps - std::abs(y);
        const int acrossY = normalSteps - std::abs(x);
        return {x < 0 ? -acrossX : acrossX, y < 0 ? -acrossY : acrossY};
    }
};

class Chunk;

/// Null stands for a chunk of empty air.
using ChunkPtr = std::shared_ptr<const Chunk>;

/// A chunk that is being made or changed.
struct ChunkDraft {
    std::array<MaterialId, chunkVoxels> materials;
    std::array<Density, chunkVoxels> densities;
    std::vector<Crossing> crossings;  ///< In any order. Of two on one edge, the later counts.

    explicit ChunkDraft(const Chunk* source = nullptr);

    /// Makes a voxel a plain block, or empty air.
    void setBlock(int index, MaterialId material) {
        materials[index] = material;
        densities[index] = material == air ? -fullDensity : fullDensity;
    }
};

/// An immutable cube of voxels, which every version of a volume that has it shares.
class Chunk {
public:
    /// The materials say what is solid, and a density of the wrong sign becomes the weakest of the
    /// right one. Drafts that are equal after that give equal hashes. It uses up the crossings.
    static ChunkPtr make(ChunkDraft& draft);

    /// Full of one material. All such chunks are one in memory.
    static ChunkPtr filled(MaterialId material);

    const std::array<MaterialId, chunkVoxels>& materials() const { return materials_; }

    /// Empty if every voxel is a plain block or empty air.
    std::span<const Density> densities() const { return densities_; }

    Density density(int index) const {
        if (densities_.empty()) {
            return materials_[index] == air ? -fullDensity : fullDensity;
        }
        return densities_[index];
    }

    /// In the order of their edges.
    std::span<const Crossing> crossings() const { return crossings_; }

    /// Bit x is set where the voxel (x, y, z) is solid.
    std::uint16_t solidRow(int y, int z) const { return solidRows_[y + z * chunkSide]; }

    int solidCount() const { return solidCount_; }

    /// Whether it is one of those that filled() gives.
    bool isFilled() const { return isFilled_; }

    /// Of its solid voxels, counted from its first voxel.
    const CellBox& bounds() const { return bounds_; }

    const Hash& hash() const { return hash_; }

    /// 0 if it isFilled().
    std::size_t bytes() const;

private:
    explicit Chunk(ChunkDraft& draft);

    void survey();

    std::array<MaterialId, chunkVoxels> materials_;
    std::vector<Density> densities_;
    std::vector<Crossing> crossings_;
    std::array<std::uint16_t, std::size_t{chunkSide} * chunkSide> solidRows_{};
    int solidCount_ = 0;
    bool isFilled_ = false;
    CellBox bounds_;
    Hash hash_;
};

}  // namespace formwright
