#pragma once

#include "geometry/core/grid_surface.h"

namespace formwright {

/// The water round a tile of this size, as ever coarser rings that join its edge without a gap. The
/// near ones repeat its waves, and the far ones are flat. UVs go on from the tile's.
Mesh horizonAround(const GridSurface& sea, double size);

}  // namespace formwright
