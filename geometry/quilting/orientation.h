#pragma once

#include "geometry/quilting/picking.h"

namespace formwright {

/// The same surface with one direction run backward, which makes it face the other way. Stored
/// normals are left as they are, so this is its own inverse.
Quilt reversed(const Quilt& quilt, Direction direction);

/// Exchanges u and v, which makes it face the other way. Drops detail layers.
Quilt swapped(const Quilt& quilt);

/// The same surface, facing the other way.
Quilt inverted(const Quilt& quilt);

/// A quilt whose points have been reflected in a plane, with its front put back outside.
Quilt reflected(Quilt quilt, const Vec3& planeNormal);

// These keep every point's index.

ControlNet invertQuilts(const ControlNet& net, Picked picked);

/// Exchanges rows and columns, and keeps the facing. Throws InvalidInput for a detail layer whose
/// points are offset sideways, because du is its frame.
ControlNet transposeQuilts(const ControlNet& net, Picked picked);

/// Inverts the quilts that a drag has reflected whole, so that they are not inside out. Their
/// stored normals no longer fit, and are dropped.
ControlNet afterReflection(const ControlNet& net, Picked moved);

}  // namespace formwright
