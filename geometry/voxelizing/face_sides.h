#pragma once

#include <algorithm>
#include <span>

#include "geometry/core/grouped.h"
#include "geometry/voxelizing/shells.h"

namespace formwright::voxelizing {

/// One side of a face, on the edge from a lower point to a higher.
struct FaceSide {
    std::uint32_t highPoint;
    std::uint32_t face;
    std::uint8_t corner;  ///< The one it starts at.
    bool rises;           ///< Whether it runs from the lower point to the higher.
};

/// Calls `visit` with the sides that lie on each edge. Faces with a radius are left out.
template <typename Visit>
void forEachEdge(const WeldedFaces& surface, const Visit& visit) {
    const auto forEachSide = [&surface](const auto& take) {
        for (std::uint32_t face = 0; face < surface.faces.size(); ++face) {
            for (std::uint8_t corner = 0; corner < 3 && !surface.faces[face].isRounded();
                 ++corner) {
                const std::uint32_t from = surface.points[face][corner];
                const std::uint32_t to = surface.points[face][(corner + 1) % 3];
                take(std::min(from, to), FaceSide{std::max(from, to), face, corner, from < to});
            }
        }
    };
    auto sides = Grouped<FaceSide>::of(surface.pointCount, forEachSide);
    for (std::size_t point = 0; point < surface.pointCount; ++point) {
        auto first = sides[point].begin();
        const auto end = sides[point].end();
        std::ranges::sort(first, end, {}, &FaceSide::highPoint);
        while (first != end) {
            const auto last = std::find_if(first, end, [&](const FaceSide& side) {
                return side.highPoint != first->highPoint;
            });
            visit(std::span<const FaceSide>(first, last));
            first = last;
        }
    }
}

}  // namespace formwright::voxelizing
