#pragma once

#include <span>
#include <vector>

#include "geometry/patches/control_net.h"

namespace formwright {

/// The points of a net's layers are numbered on from the net's own: quilt by quilt, layer by
/// layer, u fastest. This is where one layer's lie.
struct LayerRef {
    std::uint32_t quilt;
    std::size_t layer;
    std::uint32_t firstPoint;
    std::uint32_t endPoint;
};

std::vector<LayerRef> layersOf(const ControlNet& net);

/// Where the layers' points are: each at its offset from the surface beneath it.
std::vector<Vec3> layerPoints(const ControlNet& net);

/// The net's edges, and then those of its layers' grids.
std::vector<Edge> edgesWithLayers(const ControlNet& net);

/// Sets the offsets that put some of the layers' points at the given places. The others keep
/// their offsets. `moves` is sorted by index.
ControlNet withLayerPointsMoved(const ControlNet& net, std::span<const PointMove> moves);

}  // namespace formwright
