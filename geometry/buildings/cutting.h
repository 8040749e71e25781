#pragma once

#include "geometry/buildings/polyhedron.h"

namespace formwright::cga {

enum class Keep { Below, Above };

/// What lies to one side of a plane across an axis, for coordinates of about 0 to 1. A closed one
/// gets caps, which are upright where they can be. Other faces start as they did.
Polyhedron cut(const Polyhedron& polyhedron, int axis, double level, Keep side);

}  // namespace formwright::cga
