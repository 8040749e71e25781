#pragma once

#include "geometry/voxels/volume.h"

namespace formwright {

/// Reads voxels quickly when each is near the last. It must not outlive the volume.
class VoxelCursor {
public:
    explicit VoxelCursor(const Volume& volume) : volume_(volume) {}

    const Chunk* chunkOf(const Cell& cell) {
        const Cell place = coarser(cell, chunkBits);
        Slot& slot = slots_[(place[0] & 1) | (place[1] & 1) << 1 | (place[2] & 1) << 2];
        if (slot.place != place) {
            slot = {place, volume_.chunkAt(place).get()};
        }
        return slot.chunk;
    }

    MaterialId materialAt(const Cell& cell) {
        const Chunk* chunk = chunkOf(cell);
        return chunk ? chunk->materials()[indexInChunk(cell)] : air;
    }

    int densityAt(const Cell& cell) {
        const Chunk* chunk = chunkOf(cell);
        return chunk ? chunk->density(indexInChunk(cell)) : -fullDensity;
    }

private:
    struct Slot {
        Cell place{2 * maxCell, 0, 0};  ///< Where no chunk can be.
        const Chunk* chunk = nullptr;
    };

    const Volume& volume_;
    std::array<Slot, 8> slots_;
};

/// Numbers the cells of a box in CellOrder.
struct CellNumbering {
    CellBox box;
    Cell strides;
    int count;

    explicit CellNumbering(const CellBox& cells);

    int indexOf(const Cell& cell) const {
        const Cell& first = box.min();
        return cell[0] - first[0] + (cell[1] - first[1]) * strides[1] +
               (cell[2] - first[2]) * strides[2];
    }

    Cell cellOf(int index) const;
};

/// The voxels of a box, as CellNumbering has them.
std::vector<MaterialId> materialsIn(const Volume& volume, const CellBox& box);
std::vector<Density> densitiesIn(const Volume& volume, const CellBox& box);

}  // namespace formwright
