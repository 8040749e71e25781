#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/patches/bezier_patch.h"
#include "geometry/patches/control_net.h"

namespace formwright {

/// One patch of a net: its quilt, and its place in that quilt.
struct PatchRef {
    std::uint32_t quilt = 0;
    int u = 0;
    int v = 0;
};

/// Neighbouring patches that are tessellated, cached and uploaded as one.
struct PatchGroup {
    std::vector<PatchRef> patches;
    std::vector<std::uint32_t> points;  ///< Every control point that they read.
    std::vector<std::uint32_t> chunks;  ///< The chunks of the PointArray that hold those.
};

/// Divides a net into groups small enough to redo on every mouse move and few enough to draw.
/// A small net gets a group for each patch. The result does not depend on the positions.
std::vector<PatchGroup> groupPatches(const ControlNet& net, int level);

/// Copies the control points of one patch into `patch`, reusing its memory.
void extractPatch(const ControlNet& net, const PatchRef& reference, BezierPatch& patch);

/// Stands for the positions of the group's own control points.
Hash hashOfPoints(const ControlNet& net, const PatchGroup& group);

}  // namespace formwright
