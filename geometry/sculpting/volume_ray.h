#pragma once

#include <optional>

#include "geometry/voxels/volume.h"

namespace formwright {

struct VoxelHit {
    Cell cell;
    Cell outward;  ///< A unit step out of the face that the ray came in by.
    Vec3 point;    ///< On that face.
};

/// The first solid voxel on a ray, of those within `limits`. After Amanatides and Woo, 1987.
std::optional<VoxelHit> firstVoxel(const Volume& volume, const Ray& ray, const CellBox& limits);

/// The direction out of the solid, averaged over a ball. Nothing where there is no surface.
std::optional<Vec3> normalAround(const Volume& volume, const Vec3& centre, double radius);

}  // namespace formwright
