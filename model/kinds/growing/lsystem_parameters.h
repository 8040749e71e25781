#pragma once

#include "model/scene/kind.h"

namespace formwright {

std::vector<Parameter> lsystemParameters();
std::vector<Preset> lsystemPresets();

}  // namespace formwright
