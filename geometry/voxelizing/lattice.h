#pragma once

#include <array>
#include <span>
#include <vector>

#include "geometry/voxelizing/grid_face.h"

namespace formwright::voxelizing {

/// A chunk is made from samples at its voxels' centres, and at those within densityReach of them.
inline constexpr int latticeMargin = 2;
inline constexpr int latticeSide = chunkSide + 2 * latticeMargin;
inline constexpr int latticeSamples = latticeSide * latticeSide * latticeSide;
inline constexpr std::array<int, 3> latticeStrides{1, latticeSide, latticeSide * latticeSide};

template <typename Value>
using PerSample = std::array<Value, latticeSamples>;

inline int sampleAt(const Cell& cell) {
    return cell[0] + latticeSide * (cell[1] + latticeSide * cell[2]);
}

inline Cell cellOfSample(int sample) {
    return {sample % latticeSide, sample / latticeSide % latticeSide, sample / latticeStrides[2]};
}

/// The voxel at the first sample of the lattice round a chunk.
Cell latticeOrigin(const Cell& place);

/// All of a lattice's samples, counted from the first.
CellBox wholeLattice();

/// Two boxes that part a box across its longest side, and share the samples between them.
std::array<CellBox, 2> halvesSharingASide(const CellBox& box);

/// Where faces cut the edges between the samples round a chunk.
///
/// The tests are exact, and break ties as if each sample lay a vanishing step on along x, a far
/// smaller one along y, and a smaller one still along z (Edelsbrunner and Mücke, 1990). So every
/// path between two samples counts the same, whatever corners, edges and faces lie on the grid.
class Lattice {
public:
    struct Hit {
        std::int16_t sample;  ///< At the start of the edge.
        std::int8_t axis;
        bool enters;  ///< Whether the edge passes from the face's front to its back.
        float offset;
        const GridFace* face;
    };

    /// Faces with a radius are left out.
    Lattice(const Cell& place, std::span<const GridFace* const> faces);

    const Cell& origin() const { return origin_; }
    std::span<const Hit> hits() const { return hits_; }

    /// How the winding number changes along an edge.
    int step(int sample, int axis) const { return steps_[axis][sample]; }

    /// Adds up the steps from the box's first sample, which gets `first`, to each other one.
    void count(const CellBox& box, int first, PerSample<int>& counts) const;

private:
    Cell origin_;
    std::vector<Hit> hits_;
    std::array<PerSample<std::int16_t>, 3> steps_{};
};

/// How the winding number changes from the origin of a chunk's lattice to that of the next along x.
int stepsAcrossChunk(const Cell& place, std::span<const GridFace* const> faces);

}  // namespace formwright::voxelizing
