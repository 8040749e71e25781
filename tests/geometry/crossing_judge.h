#pragma once

#include "geometry/core/mesh.h"

namespace formwright {

/// The number of pairs of faces that cross, by CGAL's own test. -1 if the mesh is not a manifold.
int judgedCrossings(const Mesh& mesh);

}  // namespace formwright
