#pragma once

#include <span>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/patches/patch_groups.h"

namespace formwright {

struct SurfaceSource;

/// The most triangles that the whole net makes at this level.
double uniformTriangleCount(const ControlNet& net, int level);

/// Cuts each patch into `level` by `level` quads, or a multiple of that under a fine layer. Sides
/// that share control points get equal positions, in this mesh or another. Triangles that a
/// collapsed edge leaves empty are not made.
Mesh tessellateUniform(const SurfaceSource& source, std::span<const PatchRef> patches, int level,
                       Context& context);

/// The same with exact normals, and with each quilt's stored UVs or ones from 0 to 1 over it.
Mesh tessellateUniform(const ControlNet& net, std::span<const PatchRef> patches, int level,
                       Context& context);

}  // namespace formwright
