#pragma once

#include "geometry/tessellation/patch_mesh.h"

namespace formwright {

struct RefineOptions {
    double limit = 0;
    Vec2 stretch = Vec2::Ones();  ///< Scales the parameters so that a good triangle is equilateral.
    std::size_t mostNewVertices = 0;
};

/// Turns edges and adds inner vertices until the surface is within the limit of every triangle.
/// Each new vertex goes where a triangle is worst (after Garland and Heckbert, 1995). The sides are
/// left alone, and must be closer than the limit already. Returns false, and leaves the mesh unfit
/// for use, if that takes too many vertices.
bool refine(const PatchSurface& surface, const RefineOptions& options, PatchMesh& mesh,
            const Context& context);

}  // namespace formwright
