#pragma once

#include "geometry/core/instances.h"

namespace formwright {

/// The multiple of a ray's direction at which it first meets one of the copies, or infinity. A copy
/// that looks small is taken for a ball, which makes it easier to click.
double distanceToCopies(const Instances& instances, const Ray& ray);

}  // namespace formwright
