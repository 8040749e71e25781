#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "geometry/sculpting/brush.h"
#include "geometry/sculpting/chunk_edges.h"
#include "geometry/sculpting/grid_symmetry.h"
#include "tests/geometry/sample_volumes.h"

namespace formwright::sculpted {

struct SurfacePoint {
    Vec3 position;
    Vec3 normal;
};

/// One for each crossed edge, whether its crossing is stored or not.
inline std::vector<SurfacePoint> surfaceOf(const Volume& volume) {
    std::vector<SurfacePoint> points;
    forEachCrossingIn(
        volume, grown(volume.bounds(), 1),
        [&](const Cell& cell, const CrossedEdge& edge, const Crossing& crossing) {
            points.push_back({centreOf(cell) + crossing.offset() * Vec3::Unit(edge.axis),
                              crossing.normal().cast<double>()});
        });
    return points;
}

/// The largest size of a measure over the surface. It is infinite if there is no surface, or if
/// the measure is NaN anywhere.
inline double worstOf(const Volume& volume,
                      const std::function<double(const SurfacePoint&)>& measure) {
    const std::vector<SurfacePoint> points = surfaceOf(volume);
    if (points.empty()) {
        return INFINITY;
    }
    double worst = 0;
    for (const SurfacePoint& point : points) {
        const double size = std::abs(measure(point));
        if (std::isnan(size)) {
            return INFINITY;
        }
        worst = std::max(worst, size);
    }
    return worst;
}

inline double errorFromBall(const Volume& volume, double radius) {
    return worstOf(volume,
                   [=](const SurfacePoint& point) { return point.position.norm() - radius; });
}

/// The stored crossings whose ends are both solid or both air.
inline int staleCrossings(const Volume& volume) {
    int count = 0;
    for (const auto& [place, chunk] : volume.chunks()) {
        for (const Crossing& crossing : chunk->crossings()) {
            const Cell first = chunkSide * place + cellInChunk(crossing.index());
            const Cell second = first + Cell::Unit(crossing.axis());
            count +=
                (volume.materialAt(first) == air) == (volume.materialAt(second) == air) ? 1 : 0;
        }
    }
    return count;
}

/// How many voxels have different materials.
inline int differingVoxels(const Volume& first, const Volume& second) {
    int count = 0;
    for (const Cell& place : first.differences(second)) {
        forEachCell(cellsOf(place, chunkBits), [&](const Cell& cell) {
            count += first.materialAt(cell) != second.materialAt(cell) ? 1 : 0;
        });
    }
    return count;
}

inline Volume plainBox(const CellBox& box) {
    return blocksIn(box, [](const Cell&) { return 1; });
}

/// From -half to half along each axis.
inline CellBox centredBox(int half) {
    return {Cell::Constant(-half), Cell::Constant(half - 1)};
}

inline Volume sharpBox(const CellBox& box, MaterialId material = 1) {
    return withBox({}, {.material = material}, box);
}

inline Volume dabbed(const Volume& volume, const Brush& brush, const Vec3& centre) {
    return withDab(volume, brush, {centre, centre, Vec3::UnitY(), centre});
}

inline Volume flipped(const Volume& volume, int axis) {
    return reoriented(volume, {.signs = Cell::Ones() - 2 * Cell::Unit(axis)});
}

}  // namespace formwright::sculpted
