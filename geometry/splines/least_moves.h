#pragma once

#include <optional>
#include <span>
#include <vector>

#include "geometry/splines/knots.h"

namespace formwright {

/// Asks that the weighted sum of some points' moves be `sum`.
struct MoveEquation {
    std::span<const Share> shares;
    Vec3 sum;
};

/// The move of each point that satisfies the equations to within `tolerance`, with the least sum
/// of squares, each divided by its point's mobility. A point of mobility zero stays. Equations may
/// follow from each other. Returns nothing if they cannot be satisfied.
std::optional<std::vector<Vec3>> leastMoves(std::vector<MoveEquation> equations,
                                            std::vector<double> mobilities, double tolerance);

}  // namespace formwright
