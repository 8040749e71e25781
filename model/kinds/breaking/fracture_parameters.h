#pragma once

#include "model/scene/kind.h"

namespace formwright {

std::vector<Parameter> fractureParameters();

}  // namespace formwright
