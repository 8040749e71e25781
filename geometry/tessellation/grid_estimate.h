#pragma once

#include "geometry/tessellation/patch_surface.h"

namespace formwright {

/// The most steps along one patch.
inline constexpr int mostSteps = 4096;

/// About the coarsest even grid, of at least `least` steps, that stays within `error` of the
/// surface, going by how the surface bends over some of its cells. Where there is detail it suits
/// most of the patch, and leaves the rest to refinement. With `watchTextures`, UVs and lightmap
/// UVs may not slide much farther than that either.
std::array<int, 2> estimateGrid(const PatchSurface& surface, double error, std::array<int, 2> least,
                                bool watchTextures);

/// The fewest even steps, from `least` up, that keep a side within `error` of its chords. The
/// answer is the same in every patch that has the side, if they give the same count of `turns`.
int stepsForSide(const PatchSurface& surface, int side, double error, int least, double turns);

}  // namespace formwright
