#pragma once

#include <span>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// Whether the quad, seen along its mean normal, turns the same way at all four corners.
bool isConvexQuad(const Vec3f& a, const Vec3f& b, const Vec3f& c, const Vec3f& d);

/// Splits a polygon into triangles that wind as it does, given as indices into `corners`.
/// It may be concave, bent, or touch itself, as an outline does that reaches a hole through a
/// slit. One that crosses itself gets triangles that overlap but keep its outline. Triangles with
/// two corners at one position are left out. Ear clipping, after Meisters, 1975.
std::vector<Triangle> triangulatePolygon(std::span<const Vec3f> corners, const Context& context);

}  // namespace formwright
