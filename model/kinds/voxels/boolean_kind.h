#pragma once

#include "model/scene/kind.h"

namespace formwright {

Kind voxelBooleanKind();

}  // namespace formwright
