#pragma once

#include "geometry/core/context.h"
#include "geometry/voxels/voxels.h"

namespace formwright {

enum class Combination { Union, Subtract, Intersect };

/// Where both are solid, the first keeps its material. Sharp edges of both stay sharp.
Volume combined(const Volume& first, const Volume& second, Combination combination,
                const Context& context);

/// The volume under a map from its grid to another. Steps of whole voxels, quarter turns and
/// mirrors lose nothing. Throws InvalidInput if the map flattens it, and LimitExceeded.
Volume resampled(const Volume& volume, const Affine& map, const Context& context);

/// The same for voxels of any size and palette, with `second` placed among `first` in metres. The
/// result has the first's size and skin. The second's materials take free places in its palette,
/// or else the nearest colours, with a warning.
Voxels combined(const Voxels& first, const Voxels& second, const Affine& placement,
                Combination combination, Context& context);

}  // namespace formwright
