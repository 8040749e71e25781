#pragma once

#include <span>

#include "geometry/core/mesh.h"

namespace formwright {

using Corners = std::array<Vec3f, 3>;
using FacePair = std::array<std::uint32_t, 2>;

Box boundsOf(const Corners& corners);

/// Whether its corners lie exactly on one line.
bool hasNoArea(const Corners& triangle);

/// Whether two triangles meet anywhere but at the corners and the side that they share. It is
/// exact. One without area crosses nothing.
bool crossEachOther(const Corners& first, const Corners& second);

/// The pairs that cross, in rising order, among those whose triangles are of different groups.
std::vector<FacePair> crossingPairs(std::span<const Corners> triangles,
                                    std::span<const std::uint32_t> groups);

/// The pairs that cross and have a suspect in them. It is quick if there are few suspects.
std::vector<FacePair> crossingPairsWith(std::span<const Corners> triangles,
                                        const std::vector<bool>& isSuspect);

}  // namespace formwright
