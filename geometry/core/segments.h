#pragma once

#include <algorithm>

#include "geometry/core/vectors.h"

namespace formwright {

/// The share of the way along a segment that is nearest to a point. It is 0 if the ends meet.
template <typename Point>
double shareNearestTo(const Point& point, const Point& from, const Point& to) {
    const Point way = to - from;
    const double squared = way.squaredNorm();
    return squared > 0 ? std::clamp((point - from).dot(way) / squared, 0.0, 1.0) : 0;
}

/// The vector to a point from the nearest point of a segment.
inline Vec3 offsetFromSegment(const Vec3& point, const Vec3& from, const Vec3& to) {
    return point - from - shareNearestTo(point, from, to) * (to - from);
}

inline double distanceToSegment(const Vec3& point, const Vec3& from, const Vec3& to) {
    return offsetFromSegment(point, from, to).norm();
}

}  // namespace formwright
