#include "geometry/cities/street_graph.h"

#include <algorithm>

#include "geometry/core/disjoint_sets.h"

namespace formwright::city {

StreetGraph compacted(const StreetGraph& graph) {
    StreetGraph kept{{}, graph.streets};
    std::vector<std::optional<std::uint32_t>> numbers(graph.junctions.size());
    for (Street& street : kept.streets) {
        for (std::uint32_t& end : street.ends) {
            if (!numbers[end]) {
                numbers[end] = kept.junctions.size();
                kept.junctions.push_back(graph.junctions[end]);
            }
            end = *numbers[end];
        }
    }
    return kept;
}

std::vector<ConnectedPart> connectedParts(const StreetGraph& graph) {
    DisjointSets joined(graph.junctions.size());
    for (const Street& street : graph.streets) {
        joined.join(street.ends[0], street.ends[1]);
    }
    std::vector<ConnectedPart> parts(graph.junctions.size());
    for (std::uint32_t junction = 0; junction < parts.size(); ++junction) {
        parts[joined.find(junction)].junctions.push_back(junction);
    }
    for (const Street& street : graph.streets) {
        ++parts[joined.find(street.ends[0])].streets;
    }
    std::erase_if(parts, [](const ConnectedPart& part) { return part.streets == 0; });
    std::ranges::sort(parts, std::greater(), [](const ConnectedPart& part) {
        return std::tuple(part.blocks(), part.streets, part.junctions.front());
    });
    return parts;
}

StreetGraph largestPart(StreetGraph graph) {
    const std::vector<ConnectedPart> parts = connectedParts(graph);
    std::erase_if(graph.streets, [&parts](const Street& street) {
        return !std::ranges::binary_search(parts.front().junctions, street.ends[0]);
    });
    return compacted(graph);
}

StreetGraph withoutDeadEnds(StreetGraph graph) {
    // A junction with one street left has that street's index as the sum of them.
    std::vector<std::size_t> counts(graph.junctions.size());
    std::vector<std::size_t> sums(graph.junctions.size());
    for (std::size_t index = 0; index < graph.streets.size(); ++index) {
        for (const std::uint32_t end : graph.streets[index].ends) {
            ++counts[end];
            sums[end] += index;
        }
    }
    for (std::size_t start = 0; start < counts.size(); ++start) {
        for (std::size_t tip = start; counts[tip] == 1 && !graph.streets[sums[tip]].isHighway;) {
            const std::size_t index = sums[tip];
            const auto [first, second] = std::exchange(graph.streets[index].ends, {0, 0});
            counts[tip] = 0;
            tip = first == tip ? second : first;
            --counts[tip];
            sums[tip] -= index;
        }
    }
    std::erase_if(graph.streets,
                  [](const Street& street) { return street.ends[0] == street.ends[1]; });
    return compacted(graph);
}

Polylines centreLines(const StreetGraph& graph, const Land& land) {
    const double longest = std::max(20.0, land.relief->pixelSize());
    Polylines lines;
    for (const Street& street : graph.streets) {
        const plane::Segment segment = graph.segmentOf(street);
        const auto pieces =
            static_cast<int>(std::min(std::ceil(segment.length() / longest), 1000.0));
        for (int piece = 0; piece <= pieces; ++piece) {
            const Vec2 place =
                piece == pieces ? segment.to : segment.at(static_cast<double>(piece) / pieces);
            lines.points.emplace_back(inWorld(place, land.heightAt(place)).cast<float>());
        }
        lines.ends.push_back(lines.points.size());
    }
    return lines;
}

}  // namespace formwright::city
