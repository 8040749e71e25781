#pragma once

#include "geometry/quilting/sewing.h"

/// Each throws InvalidInput if it would change nothing.
namespace formwright {

/// Makes one point of the picked ones, at their centre.
NetEdit weldPoints(const ControlNet& net, Picked picked);

/// Joins each picked point with the later ones within `distance` of it, at their centre.
NetEdit weldNearby(const ControlNet& net, Picked picked, double distance);

/// Frees whole picked quilts from their neighbours. Failing that, it gives each quilt its own copy
/// of the picked points, and failing that, it parts a quilt's own wrap or pole there. What it has
/// freed is selected, ready to be dragged away.
NetEdit unweldPoints(const ControlNet& net, Picked picked);

}  // namespace formwright
