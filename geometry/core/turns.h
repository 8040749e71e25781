#pragma once

#include "geometry/core/instances.h"

namespace formwright {

/// The least rotation from one unit vector to another.
inline Orientation turnBetween(const Vec3f& from, const Vec3f& to) {
    const float cosine = from.dot(to);
    const Vec3f axis = cosine > -0.999999F ? from.cross(to) : from.unitOrthogonal();
    return Orientation(1 + cosine, axis.x(), axis.y(), axis.z()).normalized();
}

}  // namespace formwright
