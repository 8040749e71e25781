#pragma once

#include "geometry/core/hash.h"

namespace formwright {

/// Where an object is seen from, in its own space, and how much error goes unnoticed from there.
struct Viewpoint {
    Vec3 eye = Vec3::Zero();
    double errorPerDistance = 0;  ///< In a perspective view.
    double errorAnywhere = 0;     ///< In an orthographic one.

    /// Not before the object has a shape that the view can be fitted to.
    bool isKnown() const { return errorPerDistance > 0 || errorAnywhere > 0; }

    double errorAt(const Box& box) const;

    Hash hash() const { return hashOf(eye, errorPerDistance, errorAnywhere); }

    bool operator==(const Viewpoint&) const = default;
};

}  // namespace formwright
