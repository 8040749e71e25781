#pragma once

#include "model/scene/kind.h"

namespace formwright {

/// The parameter by which a script's time is ahead of the timeline's.
inline constexpr const char* headStartKey = "head_start";

}  // namespace formwright
