#pragma once

#include "geometry/voxelizing/lattice.h"

namespace formwright::voxelizing {

/// How far each voxel of a chunk is from the surface, up to densityReach, and which material is
/// nearest. The surface is a disc at each passage: unlike the faces, those are only where the solid
/// ends, and there are as many of them however fine the mesh is.
class DistanceField {
public:
    DistanceField();

    /// The edge starts at a cell of the chunk's lattice.
    void add(const Cell& start, int axis, const Passage& passage);

    /// Whether a voxel, given by indexInChunk(), is farther than densityReach from every disc.
    bool isFar(int index) const;

    /// Gives densities and materials to the draft. A solid voxel that is far from every disc takes
    /// the material of the nearest that is not. Returns false if all are far.
    bool fill(const PerSample<bool>& isSolid, ChunkDraft& draft) const;

private:
    /// Rows are padded, so that no disc needs clipping along them.
    static constexpr int padding = 4;
    static constexpr int rowLength = chunkSide + 2 * padding;

    float keyAt(int index) const {
        return keys_[(index >> chunkBits) * rowLength + padding + index % chunkSide];
    }

    /// Squares of distances, with the material in the lowest byte: one minimum finds both.
    std::array<float, std::size_t{rowLength} * chunkSide * chunkSide> keys_;
    MaterialId firstMaterial_ = air;
    bool hasOneMaterial_ = true;
};

}  // namespace formwright::voxelizing
