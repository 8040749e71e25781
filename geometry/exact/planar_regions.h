#pragma once

#include <optional>
#include <span>

#include "geometry/core/mesh.h"

namespace formwright {

using DirectedEdge = std::array<std::uint32_t, 2>;

struct PlanarRegion {
    std::vector<Vec2> points;

    /// Closed loops, with the region on their left. Points that they do not use may lie anywhere.
    std::vector<DirectedEdge> outline;
};

/// The constrained Delaunay triangles of a region, counter-clockwise (Chew, 1989). With
/// `splitsEars`, points are added so that few triangles have two sides on the outline. Gives
/// nothing if the loops cross, touch a stray point, or do not enclose a region.
std::optional<std::vector<Triangle>> triangulateRegion(PlanarRegion& region, bool splitsEars);

}  // namespace formwright
