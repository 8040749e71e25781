#pragma once

#include "model/scene/point_tools.h"

namespace formwright {

PointTools curvePointTools();

}  // namespace formwright
