#pragma once

#include "model/scene/kind.h"

namespace formwright {

Kind oceanKind();

}  // namespace formwright
