#pragma once

#include "model/scene/kind.h"

namespace formwright {

/// Dragging, turning or scaling the centre of a map takes its axes along.
PointTools mapTools();

std::vector<Preset> fractalPresets();

}  // namespace formwright
