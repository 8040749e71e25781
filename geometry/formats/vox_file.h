#pragma once

#include <string>
#include <string_view>

#include "geometry/core/context.h"
#include "geometry/voxels/voxels.h"

namespace formwright {

bool looksLikeVox(std::string_view start);

/// The visible models of a MagicaVoxel file as one volume of blocks, with Y up.
/// Throws InvalidInput, naming the byte, or LimitExceeded.
Voxels readVox(std::string_view bytes, Context& context);

/// A file that readVox() and MagicaVoxel show in the same place. It keeps materials and their
/// colours, and no densities.
std::string writeVox(const Voxels& voxels, Context& context);

}  // namespace formwright
