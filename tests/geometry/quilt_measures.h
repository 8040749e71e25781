#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

#include "geometry/patches/patch_shapes.h"
#include "geometry/patches/quilt_axis.h"
#include "geometry/patches/seams.h"
#include "geometry/quilting/picking.h"
#include "tests/geometry/quilt_reference.h"

/// Nets to edit, and measures of them that go by the textbook formulas alone.
namespace formwright {

/// The blend of valueAt(slot) at a place, where each patch is one unit.
template <typename Result, typename ValueAt>
Result valueOn(const Quilt& quilt, const Vec2& place, const ValueAt& valueAt) {
    std::array<std::vector<double>, 2> factors;
    for (int i = 0; i < 2; ++i) {
        const Axis axis(quilt, bothDirections[i]);
        const Knots knots = axis.splineKnots();
        const std::vector<double> joints = breakpoints(knots, axis.degree());
        const int patch = std::clamp(static_cast<int>(place[i]), 0, axis.patches() - 1);
        const double t = std::lerp(joints[patch], joints[patch + 1], place[i] - patch);
        for (int line = 0; line < axis.lines(); ++line) {
            factors[i].push_back(reference::basis(knots, line, axis.degree(), t, joints.back()));
        }
    }
    Result sum = Result::Zero();
    double total = 0;
    const int columns = quilt.columns();
    for (int slot = 0; slot < std::ssize(quilt.points); ++slot) {
        const double weight = quilt.traits.weights.empty() ? 1 : quilt.traits.weights[slot];
        if (const double factor = weight * factors[0][slot % columns] * factors[1][slot / columns];
            factor != 0) {
            sum += factor * valueAt(slot);
            total += factor;
        }
    }
    return sum / total;
}

inline Vec3 pointOn(const ControlNet& net, int quilt, const Vec2& place) {
    const Quilt& own = net.quilts()[quilt];
    return valueOn<Vec3>(own, place, [&](int slot) { return net.points()[own.points[slot]]; });
}

/// du x dv, by central differences.
inline Vec3 areaOn(const ControlNet& net, int quilt, const Vec2& place) {
    const auto slope = [&](const Vec2& step) {
        return Vec3((pointOn(net, quilt, place + step) - pointOn(net, quilt, place - step)) /
                    (2 * step.norm()));
    };
    return slope({1e-7, 0}).cross(slope({0, 1e-7}));
}

struct Bulk {
    double area = 0;
    double volume = 0;           ///< Positive for a closed surface that faces outward.
    Vec3 facing = Vec3::Zero();  ///< The integral of the normal.
};

/// By five-point Gauss quadrature on each patch.
inline Bulk bulkOf(const ControlNet& net) {
    constexpr std::array nodes{0.0469100770306680, 0.2307653449471585, 0.5, 0.7692346550528415,
                               0.9530899229693320};
    constexpr std::array weights{0.1184634425280945, 0.2393143352496832, 0.2844444444444444,
                                 0.2393143352496832, 0.1184634425280945};
    Bulk bulk;
    for (int quilt = 0; quilt < std::ssize(net.quilts()); ++quilt) {
        for (int u = 0; u < 5 * net.quilts()[quilt].patchesU; ++u) {
            for (int v = 0; v < 5 * net.quilts()[quilt].patchesV; ++v) {
                const Vec2 place(std::floor(u / 5.0) + nodes[u % 5],
                                 std::floor(v / 5.0) + nodes[v % 5]);
                const Vec3 area = weights[u % 5] * weights[v % 5] * areaOn(net, quilt, place);
                bulk.area += area.norm();
                bulk.facing += area;
                bulk.volume += pointOn(net, quilt, place).dot(area) / 3;
            }
        }
    }
    return bulk;
}

/// Edges of the control polygon that its cells do not cross as often one way as the other.
inline int openSideCount(const ControlNet& net) {
    std::map<Edge, int> balance;
    for (const Quilt& quilt : net.quilts()) {
        // The lines that a closed B-spline repeats make their cells only once.
        const int columns = quilt.columns() - std::max(Axis(quilt, Direction::U).wrap(), 1);
        const int rows = quilt.rows() - std::max(Axis(quilt, Direction::V).wrap(), 1);
        for (int cell = 0; cell < columns * rows; ++cell) {
            const auto [row, column] = std::div(cell, columns);
            const std::array corners{quilt.at(column, row), quilt.at(column + 1, row),
                                     quilt.at(column + 1, row + 1), quilt.at(column, row + 1)};
            for (int i = 0; i < 4; ++i) {
                const auto [from, to] = std::pair(corners[i], corners[(i + 1) % 4]);
                balance[{std::min(from, to), std::max(from, to)}] +=
                    int{from < to} - int{from > to};
            }
        }
    }
    return static_cast<int>(
        std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; }));
}

inline Indices lineOf(const ControlNet& net, Direction direction, int line, int quilt = 0) {
    return sortedAndUnique(Axis(net.quilts()[quilt], direction).line(line));
}

inline ControlNet weldedNet(const LooseQuilt& quilt) {
    return withDetectedSeams(ControlNet::weld({quilt}));
}

/// A number from -1 to 1 that is the same with every standard library.
inline double jitter(std::mt19937& random) {
    return static_cast<double>(random() % 20001) / 10000 - 1;
}

inline Vec3 jitterPoint(std::mt19937& random) {
    return Vec3::NullaryExpr([&random] { return jitter(random); });
}

inline ControlNet tubeNet() {
    return weldedNet(revolveQuadratic(std::vector<Vec2>{{1, 0}, {1, 1}, {1, 2}}));
}

inline ControlNet sheetNet(int degree, int patchesU, int patchesV) {
    return weldedNet(
        heightQuilt(degree, patchesU, patchesV, [](double /*x*/, double /*z*/) { return 0.0; }));
}

/// A uniform B-spline round the Y axis, closed in u, and open and unclamped in v.
inline ControlNet splineTubeNet(int degree, int around) {
    LooseQuilt quilt{degree, degree, around, 3};
    quilt.traits.knotsU = uniformKnots(degree, around + degree);
    quilt.traits.knotsV = uniformKnots(degree, 3 + degree);
    for (int row = 0; row < quilt.rows(); ++row) {
        for (int column = 0; column < quilt.columns(); ++column) {
            const double angle = 2 * std::numbers::pi * (column % around) / around;
            const double radius = 1 + 0.1 * std::sin(row + 2 * angle);
            quilt.points.emplace_back(radius * std::cos(angle), row, -radius * std::sin(angle));
            quilt.traits.uvs.emplace_back(column, row);
        }
    }
    return weldedNet(quilt);
}

/// Each patch of a Bézier quilt as a quilt of its own, turned by a random number of quarters.
inline ControlNet inLonePatches(const ControlNet& net, std::mt19937& random) {
    const Quilt& whole = net.quilts()[0];
    const int degree = whole.degreeU;
    std::vector<Quilt> quilts;
    for (int patch = 0; patch < whole.patchesU * whole.patchesV; ++patch) {
        Quilt& quilt = quilts.emplace_back(Quilt{degree, degree});
        const int turns = static_cast<int>(random() % 4);
        for (int slot = 0; slot < (degree + 1) * (degree + 1); ++slot) {
            auto [row, column] = std::div(slot, degree + 1);
            for (int turn = 0; turn < turns; ++turn) {
                std::tie(column, row) = std::pair(degree - row, column);
            }
            quilt.points.push_back(whole.at(patch % whole.patchesU * degree + column,
                                            patch / whole.patchesU * degree + row));
        }
    }
    return withDetectedSeams({net.points(), quilts});
}

}  // namespace formwright
