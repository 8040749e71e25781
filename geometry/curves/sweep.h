#pragma once

#include "geometry/core/context.h"
#include "geometry/curves/path.h"
#include "geometry/patches/quilt.h"

namespace formwright {

struct SweepOptions {
    double turn = 0;      ///< Of the profile about the path, in degrees.
    double twist = 0;     ///< How much more it has turned by the end.
    double endScale = 1;  ///< Its size at the end.
};

/// Carries a profile, a Bézier chain in XY, along a path in rotation-minimising frames (Wang,
/// Jüttler, Zheng and Liu, 2008). Corners are mitred, and a closed path meets itself if the
/// twist is whole turns and the scale 1. A counter-clockwise profile faces outward.
LooseQuilt sweep(const Path& path, const Spline& profile, const SweepOptions& options,
                 const Context& context);

}  // namespace formwright
