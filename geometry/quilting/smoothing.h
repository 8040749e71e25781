#pragma once

#include "geometry/quilting/seam_graph.h"

/// Edits that change how seams are kept. Every point keeps its index.
namespace formwright {

/// The least continuity among them.
Continuity continuityOf(const ControlNet& net, const SeamGraph& graph, const SeamChoice& choice);

/// Marks the seams that the points choose, and smooths them at once. Throws InvalidInput if there
/// are none, or if that would pinch a corner.
ControlNet withContinuity(const ControlNet& net, Picked picked, Continuity continuity);

/// How much faster the surface runs on the second side of a smooth seam than on the first.
double tangentRatioOf(const ControlNet& net, const SeamGraph& graph, int seam);

/// Gives the smooth seams that the points choose this ratio, which makes them G1.
ControlNet withTangentRatio(const ControlNet& net, Picked picked, double ratio);

/// Sets the weight of the points. A smooth seam ties weights as it does positions, so the handles
/// of a joint are weighted with it, and the weight of a joint follows its handles'.
ControlNet withWeight(const ControlNet& net, Picked picked, double weight);

/// Moves points as little as will make these quilts' seams as smooth as they are marked.
ControlNet smoothed(const ControlNet& net, std::span<const int> quilts);

}  // namespace formwright
