#pragma once

#include <span>
#include <vector>

#include "geometry/patches/control_net.h"

/// Points are given by sorted indices, which may name the net's own points or its layers'.
namespace formwright {

struct AddedLayers {
    ControlNet net;
    std::vector<std::uint32_t> points;  ///< Those of the new layers.
};

/// Adds a layer, which changes nothing yet, to each quilt over the region that the points span in
/// it. Where they span nothing, as one point or one row does, it reaches to their neighbours.
/// Throws InvalidInput if no quilt has any of the points.
AddedLayers withLayersOver(const ControlNet& net, std::span<const std::uint32_t> points,
                           int columns, int rows);

/// Removes the layers that have any of the points, or else those that lie over any of them. No
/// points stands for all layers. Throws InvalidInput if there is nothing to remove.
ControlNet withoutLayers(const ControlNet& net, std::span<const std::uint32_t> points);

}  // namespace formwright
