#pragma once

#include "model/eval/output.h"
#include "model/scene/object.h"

namespace formwright {

/// An object of that kind whose voxels are a round size that suits the source.
Object voxelizerFor(const Output& source);

}  // namespace formwright
