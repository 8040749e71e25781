#pragma once

#include "model/scene/scene.h"

namespace formwright {

/// About the memory that keeping a scene takes, given that another version of it is kept anyway.
std::size_t bytesBeyond(const Scene& scene, const Scene& other);

}  // namespace formwright
