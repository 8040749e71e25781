#pragma once

#include "geometry/patches/control_net.h"
#include "model/scene/edits.h"

namespace formwright {

/// An object of that kind, for importers.
Object patchesObject(ControlNet net);

/// Hides an object that makes this net, and adds one in its place whose points can be dragged.
Addition replaceWithPatches(const Scene& scene, ObjectId source, const ControlNet& net);

}  // namespace formwright
