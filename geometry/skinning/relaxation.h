#pragma once

#include "geometry/skinning/surface_net.h"
#include "geometry/voxels/voxels.h"

namespace formwright::skinning {

/// How many rings of vertices inside its rim a net must have before relaxedShape() is right.
int relaxationReach(const SkinOptions& options);

/// Moves each vertex to the mean of its neighbours again and again, after Gibson, "Constrained
/// Elastic Surface Nets", 1998. Boundaries between materials relax as lines of their own, after
/// Frisken, "SurfaceNets for Multi-Label Segmentations", 2022.
///
/// To keep the volume, it starts from where the densities put the surface, holds parts that are
/// one voxel thick, and at the end gives back along the normals what each neighbourhood has lost.
NetShape relaxedShape(const SurfaceNet& net, const Palette& palette, const SkinOptions& options);

}  // namespace formwright::skinning
