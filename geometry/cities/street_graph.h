#pragma once

#include "geometry/cities/land.h"
#include "geometry/core/mesh.h"

namespace formwright::city {

inline constexpr std::size_t maxStreets = 400'000;

/// One straight stretch. Where it crosses water it is a bridge.
struct Street {
    std::array<std::uint32_t, 2> ends;
    bool isHighway = false;

    bool operator==(const Street&) const = default;
};

struct StreetGraph {
    std::vector<Vec2> junctions;
    std::vector<Street> streets;

    plane::Segment segmentOf(const Street& street) const {
        return {junctions[street.ends[0]], junctions[street.ends[1]]};
    }

    bool operator==(const StreetGraph&) const = default;
};

inline std::size_t bytesOf(const StreetGraph& graph) {
    return graph.junctions.size() * sizeof(Vec2) + graph.streets.size() * sizeof(Street);
}

/// Without junctions that no street has.
StreetGraph compacted(const StreetGraph& graph);

struct ConnectedPart {
    std::vector<std::uint32_t> junctions{};
    std::size_t streets = 0;

    std::size_t blocks() const { return streets + 1 - junctions.size(); }
};

/// Those with the most blocks first, and then those with the most streets.
std::vector<ConnectedPart> connectedParts(const StreetGraph& graph);

/// The first of those alone.
StreetGraph largestPart(StreetGraph graph);

/// Highways may still end, as they lead out of town.
StreetGraph withoutDeadEnds(StreetGraph graph);

/// One line on the ground for each street.
Polylines centreLines(const StreetGraph& graph, const Land& land);

}  // namespace formwright::city
