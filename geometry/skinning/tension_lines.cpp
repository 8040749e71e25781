#include "geometry/skinning/tension_lines.h"

#include <bit>

namespace formwright::skinning {
namespace {

struct LineEdge {
    std::uint32_t from;
    std::uint32_t to;
    bool isReached = false;  ///< Another ends where it begins.
    bool isUsed = false;
};

}  // namespace

std::vector<HalfEdge> boundaryEdgesOf(const SurfaceNet& net) {
    std::vector<HalfEdge> edges;
    if (net.materials.count() < 2) {
        return edges;
    }
    for (const NetVertex& vertex : net.vertices) {
        for (unsigned slots = net.boundariesAt(vertex); slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            const HalfEdge before = vertex.edges[(slot > 0 ? slot : vertex.degree) - 1];
            if (net.quadOf(vertex.edges[slot]).material < net.quadOf(before).material) {
                edges.push_back(vertex.edges[slot]);
            }
        }
    }
    return edges;
}

Polylines tensionLinesOf(std::span<const HalfEdge> boundaries, const SurfaceNet& net,
                         const NetShape& shape, double voxelSize) {
    std::vector<LineEdge> edges;
    edges.reserve(boundaries.size());
    for (const HalfEdge edge : boundaries) {
        edges.push_back({net.corners[edge], net.endOf(edge)});
    }
    const auto unusedFrom = [&edges](std::uint32_t vertex) -> LineEdge* {
        const auto leaving = std::ranges::equal_range(edges, vertex, {}, &LineEdge::from);
        const auto found = std::ranges::find(leaving, false, &LineEdge::isUsed);
        return found == leaving.end() ? nullptr : &*found;
    };
    for (const LineEdge& edge : edges) {
        for (LineEdge& next : std::ranges::equal_range(edges, edge.to, {}, &LineEdge::from)) {
            next.isReached = true;
        }
    }
    Polylines lines;
    // Open chains come first, so that none is begun in its middle.
    for (const bool takesLoops : {false, true}) {
        for (LineEdge& first : edges) {
            if (first.isUsed || (first.isReached && !takesLoops)) {
                continue;
            }
            lines.points.push_back(shape.positionOf(net, first.from, voxelSize));
            for (LineEdge* edge = &first; edge; edge = unusedFrom(edge->to)) {
                edge->isUsed = true;
                lines.points.push_back(shape.positionOf(net, edge->to, voxelSize));
            }
            lines.ends.push_back(lines.points.size());
        }
    }
    return lines;
}

}  // namespace formwright::skinning
