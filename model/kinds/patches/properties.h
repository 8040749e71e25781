#pragma once

#include "model/scene/point_tools.h"

namespace formwright {

/// The continuity and tangent ratio of seams, the weight of points, and the shader of quilts.
std::vector<PointProperty> patchProperties();

}  // namespace formwright
