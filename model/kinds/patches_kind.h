#pragma once

#include "geometry/patches/control_net.h"
#include "model/scene/object.h"

namespace formwright {

Kind patchesKind();

/// An object of that kind, for importers.
Object patchesObject(ControlNet net);

}  // namespace formwright
