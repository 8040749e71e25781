#pragma once

#include <optional>
#include <span>

#include "geometry/core/point_array.h"
#include "geometry/curves/curve.h"

namespace formwright {

/// The joint that a point of a Bézier curve is, or is a handle of, if two spans meet there.
std::optional<int> jointOfPoint(const Curve& curve, int point);

/// Moves some points, and others as they must to keep each joint as smooth as it is marked. A
/// joint carries its handles, and at a G1 joint the far handle turns but keeps its length.
Curve withPointsDragged(Curve curve, std::span<const PointMove> moves);

/// Marks the joints, and moves their handles to make them so.
Curve withContinuity(Curve curve, std::span<const int> joints, Continuity continuity);

/// Marks each joint of a Bézier curve as smooth as it is.
Curve withDetectedJoints(Curve curve);

}  // namespace formwright
