#pragma once

#include <span>

#include "geometry/core/mesh.h"

namespace formwright {

/// An ellipse round a tube, by its half axes. The tube runs along `left` × `up`.
struct TubeRing {
    Vec3f centre;
    Vec3f left = Vec3f::Zero();
    Vec3f up = Vec3f::Zero();
};

/// Adds a closed tube with normals and UVs. Of the first and the last ring, which are its two
/// tips, only the centres count. There must be at least one between them.
void addTube(std::span<const TubeRing> rings, int sides, std::uint16_t material, Mesh& mesh);

}  // namespace formwright
