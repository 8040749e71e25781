#pragma once

#include <algorithm>
#include <functional>

#include "geometry/core/weld.h"
#include "geometry/skinning/skin.h"

namespace formwright::skinning {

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

/// All the tiles in one mesh, without their materials.
inline Mesh wholeOf(const VoxelSkin& skin) {
    Mesh whole;
    for (const SkinTile& tile : skin.tiles) {
        const Mesh& mesh = *tile.mesh;
        validate(mesh);
        const auto first = static_cast<std::uint32_t>(whole.positions.size());
        for (const auto [a, b, c] : mesh.triangles) {
            whole.triangles.push_back({first + a, first + b, first + c});
        }
        std::ranges::copy(mesh.positions, std::back_inserter(whole.positions));
        std::ranges::copy(mesh.normals, std::back_inserter(whole.normals));
        std::ranges::copy(mesh.sheets, std::back_inserter(whole.sheets));
        whole.sheets.resize(whole.positions.size());
    }
    return whole;
}

/// In voxels.
inline Mesh surfaceOf(const Volume& volume, const SkinOptions& options,
                      const PalettePtr& palette = standardPalette()) {
    return wholeOf(skinOf({volume, 1, palette, options}, nullptr, Context()));
}

/// Whether, once welded, each edge is crossed once each way, and each point has one fan of faces.
inline bool isClosedManifold(const Mesh& mesh) {
    const Welding welding = weld(mesh);
    using Turn = std::array<std::uint32_t, 2>;
    std::vector<std::vector<Turn>> turns(welding.pointCount);
    for (const Triangle& triangle : mesh.triangles) {
        const auto at = [&](int corner) { return welding.pointOfVertex[triangle[corner % 3]]; };
        for (int corner = 0; corner < 3; ++corner) {
            turns[at(corner)].push_back({at(corner + 1), at(corner + 2)});
        }
    }
    return std::ranges::all_of(turns, [](const std::vector<Turn>& fan) {
        std::uint32_t next = fan[0][0];
        for (std::size_t step = 1; step <= fan.size(); ++step) {
            const auto turn = std::ranges::find(fan, next, [](const Turn& t) { return t[0]; });
            if (turn == fan.end()) {
                return false;
            }
            next = (*turn)[1];
            if ((next == fan[0][0]) != (step == fan.size())) {
                return false;
            }
        }
        return fan.size() >= 3;
    });
}

}  // namespace formwright::skinning
