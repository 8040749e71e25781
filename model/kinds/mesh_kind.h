#pragma once

#include "model/scene/object.h"

namespace formwright {

/// An object of that kind that shows a MeshData, for importers.
Object meshObject(DataPtr geometry);

}  // namespace formwright
