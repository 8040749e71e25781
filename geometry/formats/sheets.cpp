#include "geometry/formats/sheets.h"

#include <algorithm>

#include "geometry/core/disjoint_sets.h"
#include "geometry/core/weld.h"

namespace formwright {
namespace {

/// A side of a triangle. `origins` are in the order of the two welded points that form `edge`.
struct Side {
    std::uint64_t edge;
    std::array<std::uint32_t, 2> origins;
};

/// The sides that end at a point that the file lists more than once, sorted by edge.
std::vector<Side> sidesAtRepeats(const Mesh& mesh, std::span<const std::uint32_t> origins,
                                 const Welding& welding) {
    const std::vector<std::uint32_t>& pointOf = welding.pointOfVertex;
    std::vector<std::uint32_t> entries(welding.pointCount);
    for (std::size_t vertex = 0; vertex < origins.size(); ++vertex) {
        entries[pointOf[vertex]] += origins[vertex] == vertex;
    }
    const auto isRepeated = [&](std::uint32_t vertex) { return entries[pointOf[vertex]] > 1; };

    std::vector<Side> sides;
    for (const Triangle& triangle : mesh.triangles) {
        if (std::ranges::none_of(triangle, isRepeated)) {
            continue;
        }
        const auto [a, b, c] = triangle;
        if (pointOf[a] == pointOf[b] || pointOf[b] == pointOf[c] || pointOf[c] == pointOf[a]) {
            continue;
        }
        for (auto [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
            if (pointOf[from] > pointOf[to]) {
                std::swap(from, to);
            }
            if (isRepeated(from) || isRepeated(to)) {
                const std::uint64_t edge = std::uint64_t{pointOf[from]} << 32 | pointOf[to];
                sides.push_back({edge, {origins[from], origins[to]}});
            }
        }
    }
    std::ranges::sort(sides, {}, &Side::edge);
    return sides;
}

}  // namespace

std::vector<std::uint32_t> findSheets(const Mesh& mesh, std::span<const std::uint32_t> origins) {
    const Welding welding = weld(mesh);
    std::size_t entries = 0;
    for (std::size_t vertex = 0; vertex < origins.size(); ++vertex) {
        entries += origins[vertex] == vertex;
    }
    if (entries == welding.pointCount) {
        return {};
    }
    const std::vector<Side> sides = sidesAtRepeats(mesh, origins, welding);

    DisjointSets seams(origins.size());
    std::vector<bool> contested(welding.pointCount);
    for (auto first = sides.begin(); first != sides.end();) {
        const auto last = std::find_if(first, sides.end(),
                                       [&](const Side& side) { return side.edge != first->edge; });
        const bool crowded = last - first > 2 && std::any_of(first, last, [&](const Side& side) {
                                 return side.origins != first->origins;
                             });
        for (const int end : {0, 1}) {
            if (crowded) {
                contested[welding.pointOfVertex[first->origins[end]]] = true;
            } else {
                seams.join(first->origins[end], std::prev(last)->origins[end]);
            }
        }
        first = last;
    }

    std::vector<std::uint32_t> sheets(origins.size());
    std::vector<std::uint32_t> sheetsAtPoint(welding.pointCount);
    for (std::size_t vertex = 0; vertex < origins.size(); ++vertex) {
        if (const std::uint32_t point = welding.pointOfVertex[vertex]; contested[point]) {
            const std::uint32_t leader = seams.find(origins[vertex]);
            sheets[vertex] = leader == vertex ? sheetsAtPoint[point]++ : sheets[leader];
        }
    }
    if (std::ranges::max(sheets) == 0) {
        return {};
    }
    return sheets;
}

}  // namespace formwright
