#pragma once

#include "geometry/sculpting/brush.h"

namespace formwright {

/// A dab that smooths, flattens or roughens the surface, fading out toward the brush's rim.
Volume withSoftDab(const Volume& volume, const Brush& brush, const Dab& dab);

}  // namespace formwright
