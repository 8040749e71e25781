#include "geometry/tessellation/patch_mesh.h"

#include <algorithm>

namespace formwright {
namespace {

using Chain = std::vector<std::uint32_t>;

/// A single row of cells cannot be zipped to both of its long sides, so it takes the count of one.
Division zippable(Division division) {
    for (const int axis : {1, 0, 1}) {
        if (division.steps[1 - axis] == 1 && !division.fits(2 * axis) &&
            !division.fits(2 * axis + 1)) {
            division.steps[axis] = std::max(division.sides[2 * axis], division.sides[2 * axis + 1]);
        }
    }
    return division;
}

/// Puts a side's shared points in the mesh, and returns their vertices.
Chain addSide(const PatchSurface& surface, const Division& division, int side, StepMethod method,
              PatchMesh& mesh) {
    const int steps = division.sides[side];
    const int gridSteps = mesh.steps[axisOf(side)];
    const std::vector<Vec3> positions = surface.side(side, steps, method);
    Chain chain(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        if (steps == gridSteps || step == 0 || step == steps) {
            chain[step] =
                indexOnSide(side, step == steps ? gridSteps : step, mesh.steps[0], mesh.steps[1]);
        } else {
            chain[step] = mesh.points.size();
            mesh.places.push_back(placeOnSide(side, static_cast<double>(step) / steps));
            mesh.points.push_back(surface.at(mesh.places.back()));
        }
        mesh.points[chain[step]].position = positions[step];
    }
    return chain;
}

/// Eight times how far the surface bulges from the middle of a chord, going by its normals.
double bulge(const SurfacePoint& from, const SurfacePoint& to) {
    return std::abs((to.normal - from.normal).dot(to.position - from.position));
}

/// The cells that no zipper replaces: from `low` to `high`, as corners of the grid.
struct Core {
    std::array<int, 2> low;
    std::array<int, 2> high;
};

[[gnu::flatten]] void addCells(const Core& core, Diagonals diagonals, double noticeable,
                               PatchMesh& mesh) {
    const std::uint32_t width = mesh.steps[0] + 1;
    mesh.wholeCells = (core.high[0] - core.low[0]) * (core.high[1] - core.low[1]);
    mesh.triangles.resize(2 * mesh.wholeCells);
    Triangle* next = mesh.triangles.data();
    const SurfacePoint* at = mesh.points.data();
    for (int row = core.low[1]; row < core.high[1]; ++row) {
        for (int column = core.low[0]; column < core.high[0]; ++column) {
            const std::uint32_t a = row * width + column;
            const std::uint32_t b = a + 1;
            const std::uint32_t c = b + width;
            const std::uint32_t d = a + width;
            const bool turned = diagonals == Diagonals::Closest &&
                                1.02 * bulge(at[b], at[d]) + noticeable < bulge(at[a], at[c]);
            *next++ = turned ? Triangle{b, c, d} : Triangle{a, b, c};
            *next++ = turned ? Triangle{b, d, a} : Triangle{a, c, d};
        }
    }
}

/// Fills the strip between a side and the core, always by the shorter diagonal.
void zip(const Chain& outer, const Core& core, int side, PatchMesh& mesh) {
    const int axis = axisOf(side);
    const auto inner = [&](int step) -> std::uint32_t {
        std::array<int, 2> corner = side % 2 == 0 ? core.low : core.high;
        corner[axis] = step;
        return corner[1] * (mesh.steps[0] + 1) + corner[0];
    };
    const auto along = [&](std::uint32_t vertex) { return mesh.places[vertex][axis]; };
    const bool clockwise = side == 1 || side == 2;
    std::size_t out = 0;
    for (int in = core.low[axis]; out + 1 < outer.size() || in < core.high[axis];) {
        const bool takeOuter =
            in == core.high[axis] ||
            (out + 1 < outer.size() &&
             along(outer[out]) + along(outer[out + 1]) <= along(inner(in)) + along(inner(in + 1)));
        Triangle triangle{outer[out], 0, inner(in)};
        triangle[1] = takeOuter ? outer[++out] : inner(++in);
        if (clockwise) {
            std::swap(triangle[1], triangle[2]);
        }
        mesh.triangles.push_back(triangle);
    }
}

}  // namespace

PatchMesh stitchedGrid(const PatchSurface& surface, Division division, StepMethod method,
                       Diagonals diagonals, const Context& context) {
    division = zippable(division);
    const auto [stepsU, stepsV] = division.steps;
    PatchMesh mesh{division.steps, {}, surface.grid(stepsU, stepsV, method, context), {}};
    mesh.places.reserve(mesh.points.capacity());
    mesh.places.resize(mesh.points.size());
    Vec2* places = mesh.places.data();
    for (int column = 0; column <= stepsU; ++column) {
        places[column].x() = static_cast<double>(column) / stepsU;
    }
    for (int row = 0; row <= stepsV; ++row) {
        const double v = static_cast<double>(row) / stepsV;
        for (int column = 0; column <= stepsU; ++column) {
            places[row * (stepsU + 1) + column] = {places[column].x(), v};
        }
    }
    std::array<Chain, sideCount> chains;
    std::size_t triangles = 2 * stepsU * stepsV;
    for (int side = 0; side < sideCount; ++side) {
        chains[side] = addSide(surface, division, side, method, mesh);
        triangles += division.sides[side];
    }
    const auto inset = [&](int side) { return division.fits(side) ? 0 : 1; };
    const Core core{{inset(2), inset(0)}, {stepsU - inset(3), stepsV - inset(1)}};
    mesh.triangles.reserve(triangles);
    addCells(core, diagonals, 1e-8 * surface.patch().size().maxCoeff(), mesh);
    for (int side = 0; side < sideCount; ++side) {
        if (!division.fits(side)) {
            zip(chains[side], core, side, mesh);
        }
    }
    return mesh;
}

}  // namespace formwright
