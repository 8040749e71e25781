#pragma once

#include "geometry/quilting/sewing.h"

namespace formwright {

/// Takes out the border nearest to each picked column (for U) or row: the two patches beside it
/// become one, or the patch at an open end goes. It undoes insertLines() exactly, and carries on
/// through the quilts that share a side. Throws InvalidInput if too few patches would be left.
NetEdit deleteLines(const ControlNet& net, Picked picked, Direction direction);

}  // namespace formwright
