#pragma once

#include <span>

#include "geometry/core/instances.h"

namespace formwright {

inline constexpr std::size_t maxFractalCopies = 2'000'000;

/// The maps of an iterated function system, after Hutchinson, 1981.
using Maps = std::vector<Affine>;

/// The shapes that a system starts from stand on the ground, two metres high.
inline const Vec3 fractalCentre(0, 1, 0);

/// Every way to apply `depth` maps in a row. The outermost changes slowest, so the copies follow
/// one another along a curve. Throws LimitExceeded, or InvalidInput if the maps fly apart.
Maps copiesAt(const Maps& maps, int depth, const Context& context);

struct CloudPoint {
    Vec3f position;
    std::uint32_t map;  ///< The last that was applied.
};

/// Each point starts somewhere in the base's box, and goes through `depth` maps that are chosen
/// by the area that they keep. After Barnsley, 1988.
std::vector<CloudPoint> cloudOf(const Maps& maps, int depth, std::size_t count, std::uint64_t seed,
                                const Context& context);

}  // namespace formwright
