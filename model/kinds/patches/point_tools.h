#pragma once

#include "model/scene/point_tools.h"

namespace formwright {

/// The commands, properties and drag of the control net in the parameter `net`.
PointTools patchPointTools();

}  // namespace formwright
