#include "geometry/patches/patch_shapes.h"

namespace formwright {
namespace {

/// The unit circle as four cubic spans, counter-clockwise from (1, 0).
std::vector<Vec2> cubicCircle() {
    constexpr double handle = 4 * (std::numbers::sqrt2 - 1) / 3;
    std::vector<Vec2> points;
    Vec2 from(1, 0);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 to(0.0 - from.y(), from.x());
        points.insert(points.end(), {from, from + handle * to, to + handle * from});
        from = to;
    }
    points.push_back(from);
    return points;
}

LooseQuilt revolve(int degree, const std::vector<Vec2>& circle, std::span<const Vec2> profile) {
    LooseQuilt quilt{degree, degree, 4, static_cast<int>(profile.size()) / degree, {}};
    for (const Vec2& point : profile) {
        for (const Vec2& around : circle) {
            quilt.points.emplace_back(0.0 + point.x() * around.x(), point.y(),
                                      0.0 - point.x() * around.y());
        }
    }
    return quilt;
}

}  // namespace

LooseQuilt heightQuilt(int degree, int patchesU, int patchesV,
                       const std::function<double(double x, double z)>& height) {
    LooseQuilt quilt{degree, degree, patchesU, patchesV, {}};
    const int lastColumn = degree * patchesU;
    const int lastRow = degree * patchesV;
    for (int row = 0; row <= lastRow; ++row) {
        for (int column = 0; column <= lastColumn; ++column) {
            const double x = static_cast<double>(2 * column - lastColumn) / lastColumn;
            const double z = static_cast<double>(lastRow - 2 * row) / lastRow;
            quilt.points.emplace_back(x, height(x, z), z);
        }
    }
    return quilt;
}

LooseQuilt revolveCubic(std::span<const Vec2> profile) {
    return revolve(3, cubicCircle(), profile);
}

LooseQuilt torusQuilt(double ringRadius, double tubeRadius) {
    std::vector<Vec2> profile = cubicCircle();
    for (Vec2& point : profile) {
        point = Vec2(ringRadius, 0) + tubeRadius * point;
    }
    return revolveCubic(profile);
}

LooseQuilt revolveQuadratic(std::span<const Vec2> profile) {
    return revolve(
        2, {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}}, profile);
}

LooseQuilt extrudeQuadratic(std::span<const Vec3> profile, const Vec3& offset) {
    LooseQuilt quilt{2, 2, static_cast<int>(profile.size()) / 2, 1, {}};
    for (const double share : {0.0, 0.5, 1.0}) {
        for (const Vec3& point : profile) {
            quilt.points.emplace_back(point + share * offset);
        }
    }
    return quilt;
}

LooseQuilt heightSpline(int count, const std::function<double(double x, double z)>& height) {
    LooseQuilt quilt{3, 3, count - 3, count - 3, {}};
    const Knots knots = clampedKnots(3, count);
    quilt.traits.knotsU = quilt.traits.knotsV = knots;
    // At the means of their knots, the points spread a texture evenly.
    const auto place = [&knots](int i) {
        return 2 * (knots[i + 1] + knots[i + 2] + knots[i + 3]) / (3 * knots.back()) - 1;
    };
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            const double x = place(column);
            const double z = 0.0 - place(row);
            quilt.points.emplace_back(x, height(x, z), z);
        }
    }
    return quilt;
}

LooseQuilt nurbsSphere() {
    LooseQuilt quilt =
        revolveQuadratic(std::vector<Vec2>{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}});
    const auto weight = [](int line) { return line % 2 == 0 ? 1 : std::numbers::sqrt2 / 2; };
    for (int row = 0; row < quilt.rows(); ++row) {
        for (int column = 0; column < quilt.columns(); ++column) {
            quilt.traits.weights.push_back(weight(row) * weight(column));
        }
    }
    quilt.traits.knotsU = bezierKnots(2, quilt.patchesU);
    quilt.traits.knotsV = bezierKnots(2, quilt.patchesV);
    return quilt;
}

}  // namespace formwright
