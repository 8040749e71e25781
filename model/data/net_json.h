#pragma once

#include "geometry/patches/control_net.h"
#include "model/scene/value.h"

namespace formwright {

Json netToJson(const ControlNet& net);

/// Throws InvalidInput.
ControlNet readNet(const Json& json);

}  // namespace formwright
