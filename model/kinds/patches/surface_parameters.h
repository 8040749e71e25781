#pragma once

#include "geometry/tessellation/adaptive.h"
#include "model/scene/parameter.h"

/// What the values of surfaceParameters() mean to the geometry.
namespace formwright {

bool isAdaptive(const Values& values);
StepMethod stepMethodOf(const Values& values);
TextureWatch textureWatchOf(const Values& values);
UvOptions uvOptionsOf(const Values& values);

}  // namespace formwright
