#pragma once

#include "geometry/crawling/connectivity.h"

namespace formwright {

/// Halves the longest edge until none is above `longestEdge`, after Rivara, 1984. It changes the
/// graph's points, triangles, twins and parents, and `firstSides`: for each point the side that
/// leaves it first, going clockwise. Throws LimitExceeded.
void refine(Connectivity& graph, std::vector<std::uint32_t>& firstSides, double longestEdge,
            const Context& context);

}  // namespace formwright
