#pragma once

#include "model/scene/point_tools.h"

namespace formwright {

/// In the order of the Patch menu.
std::vector<PointCommand> patchCommands();

}  // namespace formwright
