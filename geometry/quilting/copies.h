#pragma once

#include "geometry/quilting/sewing.h"

/// Edits that add and remove whole quilts.
namespace formwright {

using Plane = Eigen::Hyperplane<double, 3>;

/// Adds copies of the picked quilts in the same place, apart from them, and selects those.
NetEdit duplicateQuilts(const ControlNet& net, Picked picked);

NetEdit deleteQuilts(const ControlNet& net, Picked picked);

/// Adds the mirror images of the picked quilts, facing as a mirror would show them. They share the
/// points that lie in the plane, and a seam there is marked as smooth as it is.
NetEdit mirrorQuilts(const ControlNet& net, Picked picked, const Plane& plane);

/// The plane in which a mirror image joins the picked side: the one that it curves in, or else the
/// one that the surface meets squarely. Throws InvalidInput unless an open side is picked.
Plane planeOfSide(const ControlNet& net, Picked picked);

/// The box round the picked quilts' control points.
Box boundsOfQuilts(const ControlNet& net, Picked picked);

}  // namespace formwright
