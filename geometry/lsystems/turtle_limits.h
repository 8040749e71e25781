#pragma once

#include <cstddef>

#include "geometry/core/error.h"

namespace formwright {

/// It holds for the corners of all polygons too.
inline constexpr std::size_t maxSegments = 10'000'000;
inline constexpr std::size_t maxOrgans = 2'000'000;
inline constexpr std::size_t maxPolygonCorners = 20'000;

/// It holds for open polygons too.
inline constexpr std::size_t maxBranchDepth = 65'535;
inline constexpr std::size_t maxColours = 256;

/// `cause` gets the count as its argument.
inline void requireAtMost(std::size_t count, std::size_t limit, const Message& cause) {
    if (count > limit) {
        throw LimitExceeded(
            message("%1, and the limit is %2; lower “iterations”").with(cause.with(count), limit));
    }
}

inline void requireRoomToNest(std::size_t depth) {
    if (depth == maxBranchDepth) {
        throw LimitExceeded(message("brackets are nested more than %1 deep").with(maxBranchDepth));
    }
}

}  // namespace formwright
