#pragma once

#include <bitset>

#include "geometry/core/context.h"
#include "geometry/voxels/voxels.h"

namespace formwright {

using MaterialsInUse = std::bitset<std::tuple_size_v<Palette>>;

MaterialsInUse materialsInUse(const Volume& volume);

enum class Combination { Union, Subtract, Intersect };

/// Where both are solid, the first keeps its material. Sharp edges of both stay sharp.
Volume combined(const Volume& first, const Volume& second, Combination combination,
                const Context& context);

/// The volume under a map from its grid to another. Steps of whole voxels, quarter turns and
/// mirrors lose nothing. Throws InvalidInput if the map flattens it, and LimitExceeded.
Volume resampled(const Volume& volume, const Affine& map, const Context& context);

/// The same, for a placement in metres and a new size of voxel.
Voxels resampled(Voxels voxels, const Affine& placement, double voxelSize, const Context& context);

/// Combines voxels of one size and any palettes. The result has the first's skin. The second's
/// materials take free places in its palette, or else the nearest colours, with a warning.
Voxels combined(const Voxels& first, const Voxels& second, Combination combination,
                Context& context);

}  // namespace formwright
