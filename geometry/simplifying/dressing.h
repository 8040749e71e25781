#pragma once

#include "geometry/core/context.h"
#include "geometry/simplifying/charted_surface.h"

namespace formwright {

/// A mesh of new triangles between a surface's points, with the material, UVs, colours and normals
/// that the surface has under each. Where one reaches out of its chart, the chart's UVs are
/// continued. Flat shading stays flat.
Mesh dressedLike(const ChartedSurface& surface, std::span<const Triangle> triangles,
                 const Context& context);

}  // namespace formwright
