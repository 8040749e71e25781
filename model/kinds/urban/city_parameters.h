#pragma once

#include "model/scene/kind.h"

namespace formwright {

/// In the order of city::Pattern.
std::vector<Choice> patternChoices();

std::vector<Parameter> cityParameters();
std::vector<Preset> cityPresets();

}  // namespace formwright
