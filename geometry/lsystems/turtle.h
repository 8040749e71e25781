#pragma once

#include "geometry/lsystems/derivation.h"
#include "geometry/lsystems/skeleton.h"

namespace formwright {

struct TurtleOptions {
    double step = 1;
    double thinning = 0.7;  ///< What `!` multiplies the width by.
    bool turnsRight = false;
    double tropism = 0;
    Vec3 tropismDirection = -Vec3::UnitY();
    std::uint64_t seed = 1;
};

/// The turtle starts at the origin, heading up Y with its left along -X.
/// Throws LimitExceeded, or InvalidInput if a module's argument does not suit it.
Skeleton walk(const Derivation& derivation, const TurtleOptions& options, const Context& context);

}  // namespace formwright
