#pragma once

#include <span>

#include "geometry/core/mesh.h"

namespace formwright {

// A crawler's shape is one unit long, faces +Z, and stands on the origin with +Y up.

/// `phase` is from 0 to 1 over one stride.
Mesh beetle(double phase, const Vec3f& colour);

/// Any meshes, scaled and moved to be such a shape after a turn in degrees about Y.
/// Throws InvalidInput if they have no size.
Mesh crawlerFrom(std::span<const Mesh* const> parts, double turn);

/// Eight faces that span its box, in its first material.
Mesh standInFor(const Mesh& shape);

// Markers, of about one unit across.

Mesh dotMarker();

/// A tetrahedron that stands on its tip, and so is a triangle from every side.
Mesh goalMarker();

/// Two bars that lie crossed.
Mesh crossMarker();

}  // namespace formwright
