#pragma once

#include "geometry/solids/surface.h"

namespace formwright {

/// A face as one of its corners sees it.
struct Wedge {
    std::uint32_t face;
    std::array<std::uint32_t, 2> others;  ///< Its other points, counter-clockwise.
};

/// A manifold graph over a surface. Fans of faces that only touch have a point each.
struct Connectivity {
    std::vector<Vec3f> points;
    std::vector<Triangle> triangles;
    std::vector<std::uint32_t> twins;  ///< As in Sides. Each runs against its own side.

    /// For each of the first points, a side of the surface's shell that starts there.
    std::vector<std::uint32_t> shellSides;

    /// For each later one, the two earlier ones that it lies midway between.
    std::vector<std::array<std::uint32_t, 2>> parents;

    std::vector<Wedge> wedges;               ///< Point by point.
    std::vector<std::uint32_t> firstWedges;  ///< With one more entry than there are points.

    std::uint32_t startOf(std::uint32_t side) const { return triangles[side / 3][side % 3]; }

    std::span<const Wedge> around(std::size_t point) const {
        return {wedges.data() + firstWedges[point], wedges.data() + firstWedges[point + 1]};
    }
};

/// With edges halved until none is above `longestEdge`. Throws LimitExceeded.
Connectivity connectivityOf(const Surface& surface, double longestEdge, const Context& context);

}  // namespace formwright
