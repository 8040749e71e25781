#pragma once

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

struct NormalOptions {
    double creaseAngle = 40;   ///< Faces that meet at a larger angle, in degrees, keep a hard edge.
    bool keepExisting = true;  ///< Fill in only the normals that are missing.
};

bool hasAllNormals(const Mesh& mesh);

/// Gives every vertex a unit normal: the mean of its faces', weighted by their angles there
/// (Thürmer and Wüthrich, 1998). Smooths across UV seams, and splits vertices along creases.
Mesh withNormals(const Mesh& mesh, const NormalOptions& options, Context& context);

/// Projects each face along the axis it is nearest to facing. One tile spans `tileSize`.
Mesh withBoxUvs(const Mesh& mesh, double tileSize, Context& context);

}  // namespace formwright
