#pragma once

#include <array>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// Its two ends. Edges meet where their ends are exactly equal.
using LooseEdge = std::array<Vec3, 2>;

/// Those that no edge runs back along, in their order. They outline the faces that gave them all.
std::vector<LooseEdge> unmatchedEdges(const std::vector<LooseEdge>& edges);

/// Each starts with the earliest edge that is left. Chains that do not close are dropped.
std::vector<std::vector<Vec3>> loopsOfEdges(const std::vector<LooseEdge>& edges);

}  // namespace formwright
