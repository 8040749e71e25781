#pragma once

#include "geometry/core/mesh.h"
#include "geometry/tessellation/patch_surface.h"

namespace formwright {

/// How one patch is cut: into a grid of even cells, with a count of its own for each side.
struct Division {
    std::array<int, 2> steps{1, 1};
    std::array<int, sideCount> sides{1, 1, 1, 1};

    static Division even(int stepsU, int stepsV) {
        return {{stepsU, stepsV}, {stepsU, stepsU, stepsV, stepsV}};
    }

    bool fits(int side) const { return sides[side] == steps[axisOf(side)]; }
};

/// The triangles of one patch, counter-clockwise in its parameters. Some may have no area in space.
struct PatchMesh {
    /// The first vertices are the corners of a grid of this size, u fastest. Those on a side that
    /// has another count are not used.
    std::array<int, 2> steps{};
    std::vector<Vec2> places;
    std::vector<SurfacePoint> points;
    std::vector<Triangle> triangles;
    std::size_t wholeCells = 0;  ///< So many pairs of triangles at the start are quads.
};

enum class Diagonals { Even, Closest };

/// Makes the grid, and zips the outer row of cells to each side whose count differs.
PatchMesh stitchedGrid(const PatchSurface& surface, Division division, StepMethod method,
                       Diagonals diagonals, const Context& context);

}  // namespace formwright
