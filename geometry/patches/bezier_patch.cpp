#include "geometry/patches/bezier_patch.h"

#include <array>

#include "geometry/patches/control_net.h"

namespace formwright {
namespace {

template <typename PointAt>
Vec3 deCasteljau(int degree, double t, const PointAt& pointAt) {
    std::array<Vec3, maxDegree + 1> points;
    for (int i = 0; i <= degree; ++i) {
        points[i] = pointAt(i);
    }
    for (int remaining = degree; remaining > 0; --remaining) {
        for (int i = 0; i < remaining; ++i) {
            points[i] = (1 - t) * points[i] + t * points[i + 1];
        }
    }
    return points[0];
}

template <typename PointAt>
Vec3 tensorProduct(int degreeU, int degreeV, const Vec2& at, const PointAt& pointAt) {
    return deCasteljau(degreeV, at.y(), [&](int row) {
        return deCasteljau(degreeU, at.x(), [&](int column) { return pointAt(column, row); });
    });
}

Vec3 exactNormal(const BezierPatch& patch, const Vec2& at) {
    const Vec3 du = tensorProduct(patch.degreeU - 1, patch.degreeV, at, [&](int i, int j) {
        return Vec3(patch.at(i + 1, j) - patch.at(i, j));
    });
    const Vec3 dv = tensorProduct(patch.degreeU, patch.degreeV - 1, at, [&](int i, int j) {
        return Vec3(patch.at(i, j + 1) - patch.at(i, j));
    });
    // Tangents this close to parallel, or this unequal, leave only rounding error in the product.
    const Vec3 normal = du.cross(dv);
    const double longer = std::max(du.norm(), dv.norm());
    const bool sound =
        normal.norm() > 1e-7 * du.norm() * dv.norm() && normal.norm() > 1e-12 * longer * longer;
    return sound ? normal.normalized() : Vec3::Zero();
}

}  // namespace

Vec3 positionAt(const BezierPatch& patch, double u, double v) {
    return tensorProduct(patch.degreeU, patch.degreeV, {u, v},
                         [&](int column, int row) { return patch.at(column, row); });
}

Vec3 normalAt(const BezierPatch& patch, double u, double v) {
    // Off centre, so that a step toward it also leaves a crease along the middle or a diagonal.
    const Vec2 inside(0.4871, 0.5213);
    const Vec2 at(u, v);
    for (const double step : {0.0, 1e-5, 1e-3, 1e-1}) {
        if (Vec3 normal = exactNormal(patch, at + step * (inside - at)); !normal.isZero()) {
            return normal;
        }
    }
    return Vec3::Zero();
}

}  // namespace formwright
