#pragma once

#include "model/scene/kind.h"

namespace formwright {

Kind scatterKind();

}  // namespace formwright
