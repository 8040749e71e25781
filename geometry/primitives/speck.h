#pragma once

#include "geometry/core/mesh.h"

namespace formwright {

/// An octahedron that is shaded as a ball, for things that are too small or too many for more.
Mesh speckOf(float radius);

}  // namespace formwright
