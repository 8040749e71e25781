#pragma once

#include "model/scene/kind.h"
#include "model/scene/script_language.h"

namespace formwright {

extern const ScriptLanguage lsystemLanguage;

std::vector<Parameter> lsystemParameters();
std::vector<Preset> lsystemPresets();

}  // namespace formwright
