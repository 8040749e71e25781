#pragma once

#include "model/scene/kind.h"

namespace formwright {

std::vector<Preset> curvePresets();

}  // namespace formwright
