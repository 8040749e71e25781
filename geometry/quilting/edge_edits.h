#pragma once

#include "geometry/quilting/sewing.h"

/// Edits of a quilt's sides. Each throws InvalidInput that says what to select.
namespace formwright {

/// Adds a row of patches that goes straight on from each picked open side, as long as the patches
/// before it and smoothly joined to them. Selects the new sides.
NetEdit extrudeSides(const ControlNet& net, Picked picked);

/// Makes each picked line straight and evenly spaced between its outermost picked points, so that
/// it can meet a polygon's edge. Smooth seams are kept, and so is every point's index.
ControlNet flattenLines(const ControlNet& net, Picked picked);

/// Adds patches to the end of a clamped direction, each as long in the parameter as the last. The
/// new lines repeat the last one, for the caller to put somewhere.
Quilt lengthened(const Quilt& quilt, Direction direction, int patches);

/// For each point of the last line, the step on from it that keeps the surface smooth.
std::vector<Vec3> onwardSteps(const std::vector<Vec3>& points, const Quilt& quilt,
                              Direction direction);

}  // namespace formwright
