#pragma once

#include <functional>
#include <span>

#include "geometry/patches/control_net.h"

namespace formwright {

/// A quilt that faces up, over x and z from -1 to 1, with its control points at `height(x, z)`.
LooseQuilt heightQuilt(int degree, int patchesU, int patchesV,
                       const std::function<double(double x, double z)>& height);

/// Turns a chain of cubic Bézier spans, given as (radius, height), about the Y axis in four
/// quarters. It faces outward where the profile rises.
LooseQuilt revolveCubic(std::span<const Vec2> profile);

/// A bicubic torus about the Y axis, round to within 0.03% of each radius.
LooseQuilt torusQuilt(double ringRadius, double tubeRadius);

/// Turns a chain of quadratic spans as revolveCubic() does, with a square for a control polygon.
/// It bulges by 6% between its seams, as Quake 3's round shapes do.
LooseQuilt revolveQuadratic(std::span<const Vec2> profile);

/// Draws a chain of quadratic spans out along `offset`, which is its v direction.
LooseQuilt extrudeQuadratic(std::span<const Vec3> profile, const Vec3& offset);

/// A clamped bicubic B-spline over x and z from -1 to 1, with `count` points each way.
LooseQuilt heightSpline(int count, const std::function<double(double x, double z)>& height);

/// The unit sphere, exactly, as a quadratic NURBS surface.
LooseQuilt nurbsSphere();

}  // namespace formwright
