#pragma once

#include <span>

#include "geometry/core/context.h"
#include "geometry/voxelizing/grid_face.h"
#include "geometry/voxels/volume.h"

namespace formwright::voxelizing {

class OpenWinding;

/// All that the faces wind round, and all within the radius of those that have one. They have holes
/// if there is an `open` winding number. Warns of parts that are too thin to show.
Volume solidVolumeOf(std::span<const GridFace> faces, const OpenWinding* open, Context& context);

}  // namespace formwright::voxelizing
