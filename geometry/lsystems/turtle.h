#pragma once

#include "geometry/lsystems/derivation.h"
#include "geometry/lsystems/skeleton.h"

namespace formwright {

/// It holds for the corners of all polygons too.
inline constexpr std::size_t maxSegments = 10'000'000;
inline constexpr std::size_t maxOrgans = 2'000'000;
inline constexpr std::size_t maxPolygonCorners = 20'000;

/// It holds for open polygons too.
inline constexpr std::size_t maxBranchDepth = 65'535;
inline constexpr std::size_t maxColours = 256;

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
