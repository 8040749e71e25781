#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/patches/patch_data.h"

namespace formwright {

/// Neighbouring patches of one shader that are tessellated, cached and uploaded as one.
struct PatchGroup {
    std::vector<PatchRef> patches;
    std::vector<std::uint32_t> points;  ///< Every control point that they read.
    std::vector<std::uint32_t> chunks;  ///< The chunks of the PointArray that hold those.
};

/// Divides a net into groups small enough to redo on every mouse move and few enough to draw.
/// A small net gets a group for each patch. The result does not depend on the positions: quilts
/// that are near in the net's order are taken to be near in space.
std::vector<PatchGroup> groupPatches(const ControlNet& net, int level);

std::vector<PatchRef> allPatchesOf(const ControlNet& net);

/// The group of these patches.
PatchGroup groupOf(const ControlNet& net, std::vector<PatchRef> patches);

/// Stands for the positions of the group's own control points.
Hash hashOfPoints(const ControlNet& net, const PatchGroup& group);

}  // namespace formwright
