#pragma once

#include "geometry/fracture/mask.h"

namespace formwright {

/// Noise. Each cut takes another part of it.
MaskProfile roughProfile();

MaskProfile wavyProfile();

}  // namespace formwright
