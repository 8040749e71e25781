#pragma once

#include "model/scene/kind.h"

namespace formwright {

// Surfaces that are made from curves, and follow them.
}  // namespace formwright
