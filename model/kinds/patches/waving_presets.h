#pragma once

#include "model/scene/kind.h"

namespace formwright {

/// The shapes that a wave moves.
std::vector<Preset> wavingPresets();

}  // namespace formwright
