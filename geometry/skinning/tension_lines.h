#pragma once

#include "geometry/core/mesh.h"
#include "geometry/skinning/surface_net.h"

namespace formwright::skinning {

/// The edges between materials, in chains. Each belongs to the voxel with the lower material, and
/// only those of voxels within `cells` are given.
Polylines tensionLinesIn(const CellBox& cells, const SurfaceNet& net, const NetShape& shape,
                         double voxelSize);

}  // namespace formwright::skinning
