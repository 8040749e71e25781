#pragma once

#include "model/scene/point_tools.h"

namespace formwright {

/// Fits, rotates, scales and shifts the UVs of the selected quilts, and stores them in the net.
PointCommand textureCommand();

}  // namespace formwright
