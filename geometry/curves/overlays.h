#pragma once

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/curves/curve.h"
#include "geometry/curves/path.h"

namespace formwright {

Polylines controlPolygon(const Curve& curve);

/// For each span, the edges of the convex hull of the control points that shape it.
Polylines convexHulls(const Spline& spline, const Context& context);

/// Teeth that point away from the centre of curvature, as long as the curvature is great, and
/// the line through their tips. At scale 1 a long tooth is a sixth of the curve's size.
Polylines curvatureComb(const Path& path, double scale);

}  // namespace formwright
