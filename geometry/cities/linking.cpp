#include "geometry/cities/linking.h"

#include <algorithm>

namespace formwright::city {

namespace {

constexpr std::size_t mostLinked = 32;
constexpr std::size_t mostJunctionsTried = 300;  ///< Of each part.

/// From some junctions of one part, each to the nearest of some of another's. The shortest is
/// first.
std::vector<plane::Segment> linksBetween(const StreetGraph& graph, const ConnectedPart& from,
                                         const ConnectedPart& to) {
    const auto someOf = [&graph](const ConnectedPart& part) {
        std::vector<Vec2> places;
        for (std::size_t index = 0; index < part.junctions.size();
             index += 1 + part.junctions.size() / mostJunctionsTried) {
            places.push_back(graph.junctions[part.junctions[index]]);
        }
        return places;
    };
    const std::vector<Vec2> ends = someOf(to);
    std::vector<plane::Segment> links;
    for (const Vec2& start : someOf(from)) {
        links.push_back({start, std::ranges::min(ends, {}, [&start](const Vec2& end) {
                             return (end - start).squaredNorm();
                         })});
    }
    std::ranges::stable_sort(links, {}, &plane::Segment::length);
    return links;
}

}  // namespace

void linkParts(Network& network, const Surveyor& surveyor) {
    const Network::Admits admits = [&surveyor](const plane::Segment& stretch) {
        const bool isBridge =
            stretch.length() < surveyor.longestBridge() && surveyor.land().shoreAlong(stretch) < 0;
        return isBridge ? surveyor.overWater()(stretch) : surveyor.allows(stretch);
    };
    std::vector<ConnectedPart> parts = connectedParts(network.graph());
    std::size_t next = 1;
    for (std::size_t tried = 0;
         tried < mostLinked && next < parts.size() && parts[next].blocks() > 0; ++tried) {
        const std::size_t streets = network.graph().streets.size();
        for (const plane::Segment& link :
             linksBetween(network.graph(), parts[next], parts.front())) {
            if (network.graph().streets.size() == streets && admits(link)) {
                network.lay(link, surveyor.isHighway(), admits);
            }
        }
        const std::size_t before = parts.size();
        parts = connectedParts(network.graph());
        next += parts.size() == before ? 1 : 0;
    }
}

}  // namespace formwright::city
