#pragma once

#include <memory>

#include "geometry/quilting/seam_graph.h"
#include "model/scene/point_tools.h"

/// What the patch tools share: the net among an object's values, and look-ups into it.
namespace formwright {

const ControlNet& netOf(const Values& values);
Values valuesOf(ControlNet net);

/// Leaves out the handles of detail layers, which are numbered after the net's own.
Picked ownPoints(const ControlNet& net, PointIndices points);

/// What drags and redraws look up, and would otherwise have to search the whole net for.
struct NetIndex {
    PointUses uses;
    SeamGraph seams;
};

/// Kept for the last few topologies.
std::shared_ptr<const NetIndex> indexOf(const ControlNet& net);

}  // namespace formwright
