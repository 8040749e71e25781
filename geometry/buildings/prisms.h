#pragma once

#include <functional>
#include <optional>

#include "geometry/buildings/flat_face.h"

namespace formwright::cga {

/// A prism on each face, along its normal unless a direction is given. Faces that go the same way
/// make one solid. The bottom comes first, then the top, and each side starts with its lower edge.
Polyhedron extruded(const Polyhedron& faces, double distance, const std::optional<Vec3>& direction);

/// A pyramid on each face, over the mean of its corners. `height` gets the distance from there to
/// the first edge.
Polyhedron tapered(const Polyhedron& faces, const std::function<double(double)>& height);

}  // namespace formwright::cga
