#pragma once

#include "geometry/patches/control_net.h"
#include "geometry/patches/seam_finder.h"

namespace formwright {

/// Marks each seam as C1, G1 or G0, as it stands, and each smooth pole as G1: inside quilts, round
/// wraps, and between quilts that share a side. No point moves.
ControlNet withDetectedSeams(const ControlNet& net);

/// Lowers each mark that promises more than the points now keep, as after an edit.
ControlNet withTruthfulSeams(const ControlNet& net);

/// How smooth it is, to within the rounding of a file in single precision.
Continuity measure(const Seam& seam, const PointArray& points);
Continuity measure(const Pole& pole, const PointArray& points);

/// The summed lengths of the tangents on each side.
Vec2 tangentLengths(const Seam& seam, const PointArray& points);

/// The unit normal of the plane through the pole that lies nearest to its ring.
Vec3 normalOf(const Pole& pole, const PointArray& points);

}  // namespace formwright
