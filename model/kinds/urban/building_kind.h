#pragma once

#include "model/scene/kind.h"

namespace formwright {

Kind buildingKind();

}  // namespace formwright
