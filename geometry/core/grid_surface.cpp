#include "geometry/core/grid_surface.h"

namespace formwright {

void addGridTriangles(int cells, std::uint32_t first, std::vector<Triangle>& triangles) {
    const std::uint32_t side = cells + 1;
    const std::size_t before = triangles.size();
    triangles.resize(before + std::size_t{2} * cells * cells);
    Triangle* next = &triangles[before];
    for (std::uint32_t row = 0; row + 1 < side; ++row) {
        for (std::uint32_t at = first + row * side, end = at + cells; at < end; ++at) {
            *next++ = {at, at + side, at + side + 1};
            *next++ = {at, at + side + 1, at + 1};
        }
    }
}

}  // namespace formwright
