#pragma once

#include "geometry/sculpting/combine.h"

namespace formwright {

// Every edit that puts one volume into another goes through these. Each voxel and each crossed
// edge of the result is taken from one of the two, so no crossing outlives its surface.

/// One chunk of a combination. It depends on the voxels up to two beyond the chunk.
ChunkPtr combinedChunk(const Volume& first, const Volume& second, Combination combination,
                       const Cell& place);

/// One chunk of a volume that is `inner` where a mask marks it, and `outer` elsewhere.
ChunkPtr splicedChunk(const Volume& outer, const Volume& inner, const Volume& mask,
                      const Cell& place);

/// `after`, or `before` if an edit changed no material and moved the surface nowhere.
Volume unlessUnchanged(const Volume& before, const Volume& after);

}  // namespace formwright
