#pragma once

#include <span>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// Adds a polygon whose corners are vertices of the mesh. Throws InvalidInput if one is not, and
/// LimitExceeded once the mesh has too many triangles.
void addPolygon(Mesh& mesh, std::span<const std::int64_t> corners, const Context& context);

/// Throws InvalidInput unless it can be a position.
Vec3f checkedPosition(const Vec3& position);

/// Drops what is not finite among its normals, UVs and colours, and keeps apart surfaces that only
/// touch. Throws InvalidInput if it has no faces.
Mesh finishedSoup(Mesh mesh);

}  // namespace formwright
