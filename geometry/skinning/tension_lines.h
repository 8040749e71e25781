#pragma once

#include "geometry/core/mesh.h"
#include "geometry/skinning/surface_net.h"

namespace formwright::skinning {

/// The edges between materials, each as the half-edge of its quad with the lower material. They are
/// in the order of the vertices that they leave.
std::vector<HalfEdge> boundaryEdgesOf(const SurfaceNet& net);

/// Some of those edges, in that order, joined into chains.
Polylines tensionLinesOf(std::span<const HalfEdge> boundaries, const SurfaceNet& net,
                         const NetShape& shape, double voxelSize);

}  // namespace formwright::skinning
