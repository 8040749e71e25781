#pragma once

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/patches/grid_sampler.h"

namespace formwright {

inline bool hasThreeCorners(const Mesh& mesh, const Triangle& triangle) {
    const Vec3f& a = mesh.positions[triangle[0]];
    const Vec3f& b = mesh.positions[triangle[1]];
    const Vec3f& c = mesh.positions[triangle[2]];
    return a != b && b != c && c != a;
}

/// Sets the positions and normals of the (level + 1)² vertices from `first` on, and appends their
/// quads. Triangles that a collapsed edge leaves empty are not made. The patch has no weights.
void fillSampledGrid(const BezierPatch& patch, GridSampler& sampler, int level, Mesh& mesh,
                     std::uint32_t first, const Context& context);

}  // namespace formwright
