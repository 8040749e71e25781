#pragma once

#include "geometry/cities/surveyor.h"

namespace formwright::city {

/// Grows streets with no pattern, from those that are there or else from where most people live.
/// Highways steer toward people. A step that the land refuses is turned, or bridges the water.
void branchOut(Network& network, const Surveyor& surveyor);

}  // namespace formwright::city
