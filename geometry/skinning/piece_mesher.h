#pragma once

#include "geometry/core/mesh.h"
#include "geometry/skinning/piece_finder.h"
#include "geometry/voxels/voxels.h"

namespace formwright::skinning {

/// A mesh with box UVs for each piece of a batch. `faceMaterials` are numbers in the palette.
/// A shape without normals is shaded flat, as blocks. Quads whose corners have been merged become
/// triangles, or nothing.
std::vector<Mesh> meshesOfPieces(const PieceBatch& batch, const PieceFinder& finder,
                                 const SurfaceNet& net, const NetShape& shape,
                                 const Voxels& voxels);

}  // namespace formwright::skinning
