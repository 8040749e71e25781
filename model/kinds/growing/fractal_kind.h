#pragma once

#include "model/scene/kind.h"

namespace formwright {

Kind fractalKind();

}  // namespace formwright
