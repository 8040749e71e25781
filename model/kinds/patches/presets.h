#pragma once

#include "model/scene/kind.h"

namespace formwright {

/// The shapes that stand still.
std::vector<Preset> patchPresets();

}  // namespace formwright
