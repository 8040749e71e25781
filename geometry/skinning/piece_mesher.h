#pragma once

#include "geometry/core/mesh.h"
#include "geometry/skinning/surface_net.h"
#include "geometry/voxels/voxels.h"

namespace formwright::skinning {

/// A mesh with box UVs for each list of a net's quads. `faceMaterials` are numbers in the palette.
/// A shape without normals is shaded flat, as blocks. Quads whose corners have been merged become
/// triangles, or nothing.
std::vector<Mesh> meshesOfQuads(const SurfaceNet& net, const NetShape& shape,
                                std::span<const std::vector<std::uint32_t>> quadLists,
                                const Voxels& voxels);

}  // namespace formwright::skinning
