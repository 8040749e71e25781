#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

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
    std::vector<std::uint32_t> starts(surface.pointCount + 1);
    forEachSide([&](std::uint32_t lowPoint, const FaceSide&) { ++starts[lowPoint]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<FaceSide> sides(starts.back());
    forEachSide([&](std::uint32_t lowPoint, FaceSide side) { sides[--starts[lowPoint]] = side; });
    for (std::size_t point = 0; point < surface.pointCount; ++point) {
        auto first = sides.begin() + starts[point];
        const auto end = sides.begin() + starts[point + 1];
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
