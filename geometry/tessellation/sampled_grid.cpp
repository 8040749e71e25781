#include "geometry/tessellation/sampled_grid.h"

#include <algorithm>

namespace formwright {
namespace {

/// The vertices of one patch within a mesh.
struct Grid {
    Mesh& mesh;
    std::uint32_t first;
    int level;

    std::uint32_t index(int column, int row) const { return first + row * (level + 1) + column; }
    std::size_t size() const { return (level + 1) * (level + 1); }

    /// The two halves of a cell.
    std::array<Triangle, 2> cell(int column, int row) const {
        const std::uint32_t near = index(column, row);
        const std::uint32_t far = index(column + 1, row + 1);
        return {{{near, near + 1, far}, {near, far, far - 1}}};
    }
};

/// Weights do not sum to exactly one, so a side that is a single point must be set to it.
void closeCollapsedSides(const BezierPatch& patch, const Grid& grid) {
    for (const int end : {0, 1}) {
        bool rowCollapsed = true;
        for (int column = 1; column <= patch.degreeU; ++column) {
            rowCollapsed &=
                patch.at(column, end * patch.degreeV) == patch.at(0, end * patch.degreeV);
        }
        bool columnCollapsed = true;
        for (int row = 1; row <= patch.degreeV; ++row) {
            columnCollapsed &=
                patch.at(end * patch.degreeU, row) == patch.at(end * patch.degreeU, 0);
        }
        const int side = end * grid.level;
        std::vector<Vec3f>& positions = grid.mesh.positions;
        for (int step = 1; step <= grid.level; ++step) {
            if (rowCollapsed) {
                positions[grid.index(step, side)] = positions[grid.index(0, side)];
            }
            if (columnCollapsed) {
                positions[grid.index(side, step)] = positions[grid.index(side, 0)];
            }
        }
    }
}

void mendNormals(const BezierPatch& patch, const Grid& grid, const Vec3& fallback,
                 const Context& context) {
    for (int row = 0; row <= grid.level; ++row) {
        context.checkStop();
        for (int column = 0; column <= grid.level; ++column) {
            Vec3f& normal = grid.mesh.normals[grid.index(column, row)];
            if (normal.isZero()) {
                const Vec3 limit = normalAt(patch, static_cast<double>(column) / grid.level,
                                            static_cast<double>(row) / grid.level);
                normal = (limit.isZero() ? fallback : limit).cast<float>();
            }
        }
    }
}

/// It takes a copy of the grid, which its stores of bytes cannot be thought to change.
void addAllCells(Grid grid) {
    Mesh& mesh = grid.mesh;
    std::size_t next = mesh.triangles.size();
    mesh.triangles.resize(next + 2 * grid.level * grid.level);
    mesh.startsQuad.resize(mesh.triangles.size());
    Triangle* triangles = mesh.triangles.data();
    std::uint8_t* startsQuad = mesh.startsQuad.data();
    for (int row = 0; row < grid.level; ++row) {
        for (int column = 0; column < grid.level; ++column, next += 2) {
            const auto halves = grid.cell(column, row);
            triangles[next] = halves[0];
            triangles[next + 1] = halves[1];
            startsQuad[next] = 1;
        }
    }
}

void addCellsWithArea(const Grid& grid) {
    Mesh& mesh = grid.mesh;
    for (int row = 0; row < grid.level; ++row) {
        for (int column = 0; column < grid.level; ++column) {
            const auto [first, second] = grid.cell(column, row);
            if (hasThreeCorners(mesh, first)) {
                mesh.triangles.push_back(first);
                mesh.startsQuad.push_back(hasThreeCorners(mesh, second));
            }
            if (hasThreeCorners(mesh, second)) {
                mesh.triangles.push_back(second);
                mesh.startsQuad.push_back(0);
            }
        }
    }
}

void finishDegeneratePatch(const BezierPatch& patch, const Grid& grid, const Context& context) {
    const Vec3 middle = normalAt(patch, 0.5, 0.5);
    if (middle.isZero()) {
        // The whole patch is a curve or a point, and makes no triangle.
        std::fill_n(&grid.mesh.normals[grid.first], grid.size(), Vec3f::UnitY());
        return;
    }
    closeCollapsedSides(patch, grid);
    mendNormals(patch, grid, middle, context);
    addCellsWithArea(grid);
}

}  // namespace

void fillSampledGrid(const BezierPatch& patch, GridSampler& sampler, int level, Mesh& mesh,
                     std::uint32_t first, const Context& context) {
    const Grid grid{mesh, first, level};
    const bool regular =
        sampler.sample(patch, std::span(mesh.positions).subspan(first, grid.size()),
                       std::span(mesh.normals).subspan(first, grid.size()));
    if (!regular) {
        finishDegeneratePatch(patch, grid, context);
    } else if (level == 1) {
        addCellsWithArea(grid);  // A side that is a closed loop has no length at this level.
    } else {
        addAllCells(grid);
    }
}

}  // namespace formwright
