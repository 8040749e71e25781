#pragma once

#include "model/eval/medium.h"
#include "model/scene/kind.h"

namespace formwright {

inline constexpr const char* sunBearingKey = "sun_bearing";
inline constexpr const char* sunHeightKey = "sun_height";

/// They change only how the viewport lights the object.
std::vector<Parameter> sunParameters(double bearing, double height);

Sunlight sunOf(const Values& values);

}  // namespace formwright
