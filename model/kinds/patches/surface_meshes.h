#pragma once

#include "model/kinds/patches/surface_stages.h"

namespace formwright {

/// A mesh for each group of patches, at this level.
std::vector<Part> uniformMeshes(SurfaceStages& stages, int level);

/// A mesh for each group of patches, within the object's tolerance or what the view allows.
std::vector<Part> adaptiveMeshes(SurfaceStages& stages);

}  // namespace formwright
