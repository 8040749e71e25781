#pragma once

#include "model/scene/kind.h"

namespace formwright {

std::vector<Parameter> terrainParameters();
std::vector<Preset> terrainPresets();

}  // namespace formwright
