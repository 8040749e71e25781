#pragma once

#include "geometry/quilting/sewing.h"

/// Edits of a quilt's columns (for U) and rows. Each carries on through the quilts that share a
/// side, so that no crack opens, and throws InvalidInput that says what to select.
namespace formwright {

/// Cuts the patches that the points lie in or between, at `share` of the way across, and selects
/// the new lines. The shape stays the same.
NetEdit insertLines(const ControlNet& net, Picked picked, Direction direction, double share = 0.5);

/// Makes separate quilts on each side of the picked lines. They still share the points there.
NetEdit splitQuilts(const ControlNet& net, Picked picked);

/// Adds one to the degree of the picked quilts. The shape stays the same.
NetEdit raiseDegree(const ControlNet& net, Picked picked, std::span<const Direction> directions);

/// Makes Bézier patches of the picked B-splines, with the seams marked as smooth as they were.
NetEdit convertToBezier(const ControlNet& net, Picked picked);

}  // namespace formwright
