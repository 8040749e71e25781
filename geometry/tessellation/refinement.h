#pragma once

#include "geometry/tessellation/patch_mesh.h"

namespace formwright {

/// Turns edges and adds inner vertices until the surface is within `limit` of every triangle: each
/// new vertex goes where a triangle is worst (after Garland and Heckbert, 1995). The sides are left
/// alone, and must be closer than the limit already. `stretch` scales the parameters so that a
/// good triangle is equilateral. Throws LimitExceeded if the detail has no end.
void refine(const PatchSurface& surface, double limit, const Vec2& stretch, PatchMesh& mesh,
            const Context& context);

}  // namespace formwright
