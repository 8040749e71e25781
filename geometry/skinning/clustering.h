#pragma once

#include "geometry/skinning/surface_net.h"

namespace formwright::skinning {

/// The largest node of the octree has 2 to this many corners a side.
inline constexpr int largestNodeBits = chunkBits;

/// Merges the vertices of each sheet in an octree node into one, where that one lies within
/// `tolerance` voxels of the planes of all their quads and of the boundaries between materials, and
/// where the surface stays a manifold. Nodes are aligned to the grid and decide alone, so all nets
/// that hold a node agree on it. Afterwards the net's corners name the merged vertices.
/// After Ju et al., 2002, and Schaefer, Ju and Warren, "Manifold Dual Contouring", 2007.
void clusterVertices(SurfaceNet& net, NetShape& shape, float tolerance);

}  // namespace formwright::skinning
