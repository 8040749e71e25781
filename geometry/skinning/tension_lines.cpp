#include "geometry/skinning/tension_lines.h"

#include <bit>

namespace formwright::skinning {
namespace {

struct LineEdge {
    std::uint32_t from;
    std::uint32_t to;
    bool isUsed = false;
};

/// In the order of the vertices that they leave.
std::vector<LineEdge> lineEdgesIn(const CellBox& cells, const SurfaceNet& net) {
    const CellBox spots = cells.translated(-net.window.origin());
    std::vector<LineEdge> edges;
    for (std::uint32_t index = 0; index < net.vertices.size(); ++index) {
        const NetVertex& vertex = net.vertices[index];
        for (unsigned slots = net.boundariesAt(vertex); slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            const NetQuad& own = net.quadOf(vertex.edges[slot]);
            const NetQuad& other = net.quadOf(vertex.edges[(slot > 0 ? slot : vertex.degree) - 1]);
            if (own.material < other.material &&
                spots.contains(Cell(own.voxel[0], own.voxel[1], own.voxel[2]))) {
                edges.push_back({index, net.endOf(vertex.edges[slot])});
            }
        }
    }
    return edges;
}

}  // namespace

Polylines tensionLinesIn(const CellBox& cells, const SurfaceNet& net, const NetShape& shape,
                         double voxelSize) {
    if (net.materials.count() < 2) {
        return {};
    }
    std::vector<LineEdge> edges = lineEdgesIn(cells, net);
    const auto unusedFrom = [&edges](std::uint32_t vertex) -> LineEdge* {
        const auto leaving = std::ranges::equal_range(edges, vertex, {}, &LineEdge::from);
        const auto found = std::ranges::find(leaving, false, &LineEdge::isUsed);
        return found == leaving.end() ? nullptr : &*found;
    };
    std::vector<bool> isReached(net.vertices.size());
    for (const LineEdge& edge : edges) {
        isReached[edge.to] = true;
    }
    Polylines lines;
    // Open chains come first, so that none is begun in its middle.
    for (const bool takesLoops : {false, true}) {
        for (LineEdge& first : edges) {
            if (first.isUsed || (isReached[first.from] && !takesLoops)) {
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
    lines.points.shrink_to_fit();
    lines.ends.shrink_to_fit();
    return lines;
}

}  // namespace formwright::skinning
