#pragma once

#include <optional>

#include "geometry/voxels/voxels.h"
#include "model/scene/object.h"

namespace formwright {

/// An editable object that is in no scene yet.
Object voxelsObject(const Voxels& voxels);

/// What an object holds that the user can sculpt, or nothing.
std::optional<Voxels> voxelsIn(const Object& object);

// The object must hold voxels.
Object withVolume(Object object, const Volume& volume);
Object withPalette(Object object, const Palette& palette);

}  // namespace formwright
