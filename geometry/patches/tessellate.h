#pragma once

#include <span>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/patches/patch_groups.h"

namespace formwright {

/// The most triangles that the whole net makes at this level.
double uniformTriangleCount(const ControlNet& net, int level);

/// Cuts each patch into `level` by `level` quads, with exact normals and with UVs that run from 0
/// to 1 over its quilt. Sides that share control points get equal positions, in this mesh or
/// another. Triangles that a collapsed edge leaves empty are not made.
Mesh tessellateUniform(const ControlNet& net, std::span<const PatchRef> patches, int level,
                       Context& context);

}  // namespace formwright
