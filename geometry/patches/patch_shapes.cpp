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
    LooseQuilt quilt{3, 3, 4, static_cast<int>(profile.size()) / 3, {}};
    const std::vector<Vec2> circle = cubicCircle();
    for (const Vec2& point : profile) {
        for (const Vec2& around : circle) {
            quilt.points.emplace_back(0.0 + point.x() * around.x(), point.y(),
                                      0.0 - point.x() * around.y());
        }
    }
    return quilt;
}

LooseQuilt torusQuilt(double ringRadius, double tubeRadius) {
    std::vector<Vec2> profile = cubicCircle();
    for (Vec2& point : profile) {
        point = Vec2(ringRadius, 0) + tubeRadius * point;
    }
    return revolveCubic(profile);
}

}  // namespace formwright
