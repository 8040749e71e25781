#pragma once

#include "geometry/quilting/sewing.h"

namespace formwright {

/// Joins the last line of each picked quilt to its first, in each of these directions that is
/// open. Ends that touch are welded, those of a curved sheet are bridged, and a flat sheet is
/// rolled up with its front outside. Throws InvalidInput if all are closed already.
NetEdit closeQuilts(const ControlNet& net, Picked picked, std::span<const Direction> directions);

/// Cuts the picked quilts open where they wrap, in v if they are closed both ways, and selects one
/// lip of the cut. The shape stays the same. Throws InvalidInput if none is closed.
NetEdit openQuilts(const ControlNet& net, Picked picked);

}  // namespace formwright
