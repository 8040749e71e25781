#include "geometry/sculpting/volume_ray.h"

#include "geometry/sculpting/voxel_access.h"

namespace formwright {
namespace {

/// Where a ray passes a side of a box of cells.
struct SidePassage {
    double distance;
    int axis;
};

/// Into the box, or out of it.
SidePassage passageOf(const Ray& ray, const CellBox& box, bool leaving) {
    constexpr double far = std::numeric_limits<double>::infinity();
    SidePassage passage{leaving ? far : -far, 0};
    for (int axis = 0; axis < 3; ++axis) {
        if (const double speed = ray.direction[axis]; speed != 0) {
            const int side = (speed > 0) == leaving ? box.max()[axis] + 1 : box.min()[axis];
            const double distance = (side - ray.origin[axis]) / speed;
            if (leaving ? distance < passage.distance : distance > passage.distance) {
                passage = {distance, axis};
            }
        }
    }
    return passage;
}

Cell nearestCellIn(const CellBox& box, const Vec3& point) {
    return Vec3(point.array().floor())
        .cwiseMax(box.min().cast<double>())
        .cwiseMin(box.max().cast<double>())
        .cast<int>();
}

/// The coordinates of some voxels, symmetrical about the nearest centre or side of one.
std::vector<int> coordinatesAround(double middle, double radius, int stride) {
    const int halves = static_cast<int>(std::lround(2 * middle));
    const int low = (halves - 1) >> 1;
    const int high = halves >> 1;
    std::vector<int> coordinates{low};
    for (int away = low == high ? stride : 0; away <= radius; away += stride) {
        coordinates.push_back(high + away);
        if (away > 0) {
            coordinates.push_back(low - away);
        }
    }
    std::ranges::sort(coordinates);
    return coordinates;
}

}  // namespace

std::optional<VoxelHit> firstVoxel(const Volume& volume, const Ray& ray, const CellBox& limits) {
    const CellBox box = limits.intersection(volume.bounds());
    if (box.isEmpty() || !ray.origin.allFinite() || !ray.direction.allFinite() ||
        ray.direction.isZero(0)) {
        return std::nullopt;
    }
    SidePassage passage = passageOf(ray, box, false);
    const double start = std::max(passage.distance, 0.0);
    Cell cell = nearestCellIn(box, ray.at(start));
    for (int axis = 0; axis < 3; ++axis) {
        if (ray.direction[axis] == 0 && std::floor(ray.origin[axis]) != cell[axis]) {
            return std::nullopt;
        }
    }
    if (!(start < passageOf(ray, box, true).distance)) {
        return std::nullopt;
    }
    passage = passageOf(ray, CellBox(cell), false);
    for (VoxelCursor cursor(volume); box.contains(cell);) {
        if (cursor.materialAt(cell) != air) {
            const int axis = passage.axis;
            VoxelHit hit{cell, Cell::Zero(), ray.at(passage.distance)};
            hit.outward[axis] = ray.direction[axis] > 0 ? -1 : 1;
            hit.point[axis] = cell[axis] + std::max(hit.outward[axis], 0);
            return hit;
        }
        const Chunk* chunk = cursor.chunkOf(cell);
        CellBox empty = chunk && chunk->solidCount() > 0
                            ? CellBox(cell)
                            : cellsOf(coarser(cell, chunkBits), chunkBits);
        // Rounding must never take it back.
        for (int axis = 0; axis < 3; ++axis) {
            (ray.direction[axis] > 0 ? empty.min() : empty.max())[axis] = cell[axis];
        }
        passage = passageOf(ray, empty, true);
        cell = nearestCellIn(empty, ray.at(passage.distance));
        cell[passage.axis] = ray.direction[passage.axis] > 0 ? empty.max()[passage.axis] + 1
                                                             : empty.min()[passage.axis] - 1;
    }
    return std::nullopt;
}

std::optional<Vec3> normalAround(const Volume& volume, const Vec3& centre, double radius) {
    constexpr double leastRadius = 1.75;
    constexpr double maxSamplesOut = 7;
    if (!(centre.array().abs() <= maxCell).all() || !(radius <= maxCell)) {
        return std::nullopt;
    }
    radius = std::max(radius, leastRadius);
    const int stride = static_cast<int>(std::ceil(radius / maxSamplesOut));
    const std::vector<int> xs = coordinatesAround(centre.x(), radius, stride);
    const std::vector<int> ys = coordinatesAround(centre.y(), radius, stride);
    const std::vector<int> zs = coordinatesAround(centre.z(), radius, stride);
    const Cell doubleMiddle(xs.front() + xs.back(), ys.front() + ys.back(), zs.front() + zs.back());

    // The solid's centre of mass lies on the side away from the normal. Whole numbers make the
    // sides of a flat face cancel exactly.
    const double squaredDiameter = std::ceil(4 * radius * radius);
    VoxelCursor cursor(volume);
    Vec3 sum = Vec3::Zero();
    for (const int z : zs) {
        for (const int y : ys) {
            for (const int x : xs) {
                const Vec3 offset = (2 * Cell(x, y, z) - doubleMiddle).cast<double>();
                if (const double weight = squaredDiameter - offset.squaredNorm(); weight > 0) {
                    sum -= weight * cursor.densityAt({x, y, z}) * offset;
                }
            }
        }
    }
    if (!sum.isZero(0)) {
        return sum.normalized();
    }
    // A thin shape may lie between the samples.
    return stride > 1 ? normalAround(volume, centre, radius / 2) : std::nullopt;
}

}  // namespace formwright
