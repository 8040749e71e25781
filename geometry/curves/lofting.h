#pragma once

#include "geometry/patches/quilt.h"
#include "geometry/splines/spline.h"

namespace formwright {

struct RevolveOptions {
    int axis = 1;        ///< X, Y or Z, through the origin.
    double angle = 360;  ///< In degrees, counter-clockwise about the axis.
};

/// Turns the profile about the axis in exact circular arcs. It faces away from the axis,
/// whichever way the profile was drawn.
LooseQuilt revolve(const Spline& profile, const RevolveOptions& options);

struct ExtrudeOptions {
    Vec3 offset = Vec3::UnitY();
    double endScale = 1;  ///< Of the far end, about the middle of the profile.
};

/// A closed profile faces outward, whichever way it was drawn.
LooseQuilt extrude(const Spline& profile, const ExtrudeOptions& options);

/// The unit normal of the plane that a curve lies nearest to, on the side of its largest
/// coordinate. A straight curve gets the one nearest to upward.
Vec3 planeNormal(const Spline& spline);

/// The same curve, laid flat in XY about its middle, with Y up as it was drawn. It runs
/// counter-clockwise.
Spline flattenedProfile(const Spline& spline);

/// The exact circle about the origin in XY, counter-clockwise.
Spline circleSpline(double radius);

/// Rows of control points that each hold one copy of a Bézier chain's, as a quilt.
LooseQuilt quiltOfRows(const Spline& chain, int degreeV, std::vector<Vec3> points);

}  // namespace formwright
