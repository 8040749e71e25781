#pragma once

#include <functional>

#include "geometry/voxels/volume.h"

namespace formwright {

/// Plain blocks.
inline Volume blocksIn(const CellBox& box, const std::function<int(const Cell&)>& materialAt) {
    return withChunksMade({}, placesIn(box), [&](const Cell& place) {
        ChunkDraft draft;
        forEachCell(box.intersection(cellsOf(place, chunkBits)), [&](const Cell& cell) {
            draft.setBlock(indexInChunk(cell), static_cast<MaterialId>(materialAt(cell)));
        });
        return Chunk::make(draft);
    });
}

/// The distance outside a surface, in voxels.
using DistanceField = std::function<double(const Vec3&)>;

/// Finds where the field is 0 between a voxel's centre and the next.
inline Crossing crossingOf(const DistanceField& field, const Cell& cell, int axis) {
    const Vec3 start = centreOf(cell);
    const bool startsInside = field(start) < 0;
    double offset = 0.5;
    for (int halving = 2; halving < 17; ++halving) {
        const bool isInside = field(start + offset * Vec3::Unit(axis)) < 0;
        offset += std::ldexp(isInside == startsInside ? 1 : -1, -halving);
    }
    const Vec3 point = start + offset * Vec3::Unit(axis);
    const auto slope = [&](int along) {
        return field(point + 1e-6 * Vec3::Unit(along)) - field(point - 1e-6 * Vec3::Unit(along));
    };
    const Vec3 normal = Vec3(slope(0), slope(1), slope(2)).normalized();
    return Crossing::make(indexInChunk(cell), axis, offset, normal.cast<float>());
}

/// With densities, and perhaps crossings. The solid must lie a voxel inside the box.
inline Volume sampledIn(const CellBox& box, const DistanceField& field, bool withCrossings = true,
                        const std::function<int(const Cell&)>& materialAt = {}) {
    return withChunksMade({}, placesIn(box), [&](const Cell& place) {
        ChunkDraft draft;
        forEachCell(box.intersection(cellsOf(place, chunkBits)), [&](const Cell& cell) {
            const double distance = field(centreOf(cell));
            const int material = materialAt ? materialAt(cell) : 1;
            draft.materials[indexInChunk(cell)] = distance < 0 ? material : air;
            draft.densities[indexInChunk(cell)] = densityAt(-distance);
            for (int axis = 0; withCrossings && std::abs(distance) < 2 && axis < 3; ++axis) {
                if ((distance < 0) != (field(centreOf(cell + Cell::Unit(axis))) < 0)) {
                    draft.crossings.push_back(crossingOf(field, cell, axis));
                }
            }
        });
        return Chunk::make(draft);
    });
}

inline CellBox cubeOfCells(int first, int last) {
    return {Cell::Constant(first), Cell::Constant(last)};
}

}  // namespace formwright
