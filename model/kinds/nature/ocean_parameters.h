#pragma once

#include "model/scene/kind.h"

namespace formwright {

std::vector<Parameter> oceanParameters();
std::vector<Preset> oceanPresets();

}  // namespace formwright
