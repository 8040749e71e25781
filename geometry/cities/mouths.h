#pragma once

#include "geometry/cities/street_graph.h"

namespace formwright::city {

struct Widths {
    double street = 7;  ///< From kerb to kerb.
    double highway = 13;
    double pavement = 2.5;

    double toKerb(const Street& which) const { return (which.isHighway ? highway : street) / 2; }
};

/// Across a street from left to right: the pavement's edge, two kerbs, and the other's edge.
using Section = std::array<Vec2, 4>;

/// Where a street opens into a junction, as seen from there. Street n has mouths 2n and 2n + 1.
struct Mouth {
    Section section;
    std::uint32_t toLeft;  ///< The next mouth of the junction, counter-clockwise.
    std::uint32_t toRight;
};

std::vector<Mouth> mouthsOf(const StreetGraph& graph, const Widths& widths);

/// The ground that the pavements enclose.
std::vector<plane::Loop> blocksOf(const StreetGraph& graph, std::span<const Mouth> mouths);

/// From the junction of a mouth to the street's other end.
plane::Segment wayFrom(const StreetGraph& graph, std::uint32_t mouth);

}  // namespace formwright::city
