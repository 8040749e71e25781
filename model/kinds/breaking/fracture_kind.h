#pragma once

#include "model/scene/kind.h"

namespace formwright {

Kind fractureKind();

}  // namespace formwright
