#include "geometry/crawling/connectivity.h"

#include <numeric>
#include <utility>

#include "geometry/core/huge_pages.h"
#include "geometry/core/parallel.h"
#include "geometry/core/triangle_corners.h"
#include "geometry/crawling/refinement.h"

namespace formwright {
namespace {

/// Without those that run the same way as their side, as one must on a Möbius strip.
std::vector<std::uint32_t> opposedTwins(const Surface& surface) {
    std::vector<std::uint32_t> twins = surface.sides.twins;
    for (const std::uint32_t side : surface.sides.open) {
        if (const std::uint32_t twin = std::exchange(twins[side], noTwin); twin != noTwin) {
            twins[twin] = noTwin;
        }
    }
    return twins;
}

/// Of the sides that leave the same point, the next one clockwise.
std::uint32_t sideClockwiseOf(const Connectivity& graph, std::uint32_t side) {
    return graph.twins[side] == noTwin ? noTwin : nextInTriangle(graph.twins[side]);
}

/// Gives the graph its triangles, with a point for each fan of the shell.
void addFans(const Shell& shell, Connectivity& graph) {
    constexpr std::uint32_t none = ~0U;
    graph.triangles.assign(shell.faces.size(), {none, none, none});
    graph.points.reserve(shell.points.size());
    graph.shellSides.reserve(shell.points.size());
    const auto isNew = [&graph](std::uint32_t side) {
        return side != noTwin && graph.startOf(side) == none;
    };
    const auto before = [&graph](std::uint32_t side) {
        return graph.twins[previousInTriangle(side)];
    };
    for (std::uint32_t first = 0; first < graph.twins.size(); ++first) {
        if (!isNew(first)) {
            continue;
        }
        const std::uint32_t point = graph.points.size();
        graph.points.push_back(shell.points[endsOf(shell, first)[0]]);
        graph.shellSides.push_back(first);
        for (std::uint32_t side = first; isNew(side); side = sideClockwiseOf(graph, side)) {
            graph.triangles[side / 3][side % 3] = point;
        }
        for (std::uint32_t side = before(first); isNew(side); side = before(side)) {
            graph.triangles[side / 3][side % 3] = point;
        }
    }
}

/// For each point, a side from which all that leave it are reached by going clockwise.
std::vector<std::uint32_t> firstSidesOf(const Connectivity& graph) {
    std::vector<std::uint32_t> sides(graph.points.size());
    for (std::uint32_t side = 0; side < graph.twins.size(); ++side) {
        sides[graph.startOf(side)] = side;
    }
    for (std::uint32_t side = 0; side < graph.twins.size(); ++side) {
        if (graph.twins[side] == noTwin) {
            sides[graph.startOf(nextInTriangle(side))] = nextInTriangle(side);
        }
    }
    return sides;
}

void addWedges(Connectivity& graph, const std::vector<std::uint32_t>& firstSides) {
    std::vector<std::uint32_t>& firsts = graph.firstWedges;
    firsts.assign(graph.points.size() + 1, 0);
    for (std::uint32_t side = 0; side < graph.twins.size(); ++side) {
        ++firsts[graph.startOf(side) + 1];
    }
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    graph.wedges = largeVector<Wedge>(firsts.back());
    parallelEach(graph.points.size(), 4096, [&](std::size_t point) {
        std::uint32_t side = firstSides[point];
        for (std::uint32_t wedge = firsts[point]; wedge < firsts[point + 1]; ++wedge) {
            graph.wedges[wedge] = {
                side / 3,
                {graph.startOf(nextInTriangle(side)), graph.startOf(previousInTriangle(side))}};
            side = sideClockwiseOf(graph, side);
        }
    });
}

}  // namespace

Connectivity connectivityOf(const Surface& surface, double longestEdge, const Context& context) {
    Connectivity graph;
    graph.twins = opposedTwins(surface);
    addFans(surface.shell, graph);
    std::vector<std::uint32_t> firstSides = firstSidesOf(graph);
    refine(graph, firstSides, longestEdge, context);
    addWedges(graph, firstSides);
    return graph;
}

}  // namespace formwright
