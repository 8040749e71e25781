#pragma once

#include "geometry/quilting/sewing.h"

namespace formwright {

/// Closes open ends with quilts that share their points and face as the surface does: the picked
/// sides, or else the ends of the picked quilts. A ring gets a disc. A curve that bulges toward the
/// front is filled up to its chord, and one that is hollow, such as an arch, out to its corners.
/// Throws InvalidInput if there is nothing to cap.
NetEdit capEnds(const ControlNet& net, Picked picked);

}  // namespace formwright
