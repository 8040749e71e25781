#include <map>

#include "geometry/voxelizing/face_sides.h"
#include "geometry/voxelizing/shells.h"

namespace formwright::voxelizing {
namespace {

/// Spans a chain and its chord by halving it. Most triangles are then slivers along the rim, which
/// hardly show from afar.
void spanChain(std::span<const Cell> chain, std::vector<std::array<Cell, 3>>& triangles) {
    if (chain.size() < 3) {
        return;
    }
    const std::size_t middle = chain.size() / 2;
    triangles.push_back({chain.front(), chain[middle], chain.back()});
    spanChain(chain.first(middle + 1), triangles);
    spanChain(chain.subspan(middle), triangles);
}

}  // namespace

std::vector<std::array<Cell, 3>> spanRims(WeldedFaces& surface) {
    std::multimap<std::uint32_t, FaceSide> rimsFrom;
    forEachEdge(surface, [&](std::span<const FaceSide> sides) {
        auto surplus = 2 * std::ranges::count_if(sides, &FaceSide::rises) - std::ssize(sides);
        for (const FaceSide& side : sides) {
            if (surplus != 0 && side.rises == (surplus > 0)) {
                surplus -= side.rises ? 1 : -1;
                surface.faces[side.face].rimSides |= 1 << side.corner;
                rimsFrom.emplace(surface.points[side.face][side.corner], side);
            }
        }
    });
    // As many rims leave a point as reach it, so a walk can only end where it began.
    std::vector<std::array<Cell, 3>> triangles;
    std::vector<Cell> loop;
    while (!rimsFrom.empty()) {
        loop.clear();
        for (auto next = rimsFrom.begin(); next != rimsFrom.end();) {
            const FaceSide side = rimsFrom.extract(next).mapped();
            loop.push_back(surface.faces[side.face].corners[side.corner]);
            next = rimsFrom.find(surface.points[side.face][(side.corner + 1) % 3]);
        }
        spanChain(loop, triangles);
    }
    return triangles;
}

}  // namespace formwright::voxelizing
