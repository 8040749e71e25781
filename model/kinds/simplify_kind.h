#pragma once

#include "model/scene/kind.h"

namespace formwright {

Kind simplifyKind();

}  // namespace formwright
