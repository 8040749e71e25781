#pragma once

#include "model/scene/point_tools.h"

namespace formwright {

/// Commands that add and remove the detail layers of the parameter `net`.
std::vector<PointCommand> layerCommands();

}  // namespace formwright
