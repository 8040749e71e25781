#include "geometry/patches/bezier_patch.h"

#include <array>

#include "geometry/splines/knots.h"

namespace formwright {
namespace {

using Homogeneous = Eigen::Vector4d;

template <typename PointAt>
Homogeneous deCasteljau(int degree, double t, const PointAt& pointAt) {
    std::array<Homogeneous, maxDegree + 1> points;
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
Homogeneous tensorProduct(int degreeU, int degreeV, const Vec2& at, const PointAt& pointAt) {
    return deCasteljau(degreeV, at.y(), [&](int row) {
        return deCasteljau(degreeU, at.x(), [&](int column) { return pointAt(column, row); });
    });
}

Homogeneous lifted(const BezierPatch& patch, int column, int row, const Vec3& origin) {
    return patch.weight(column, row) * (patch.at(column, row) - origin).homogeneous();
}

/// Measured from here, a corner and a side that has collapsed to it come out exactly.
const Vec3& nearestCorner(const BezierPatch& patch, const Vec2& at) {
    return patch.at(at.x() < 0.5 ? 0 : patch.degreeU, at.y() < 0.5 ? 0 : patch.degreeV);
}

Vec3 exactNormal(const BezierPatch& patch, const Vec2& at) {
    const Vec3& origin = nearestCorner(patch, at);
    const auto point = [&](int i, int j) { return lifted(patch, i, j, origin); };
    const Vec3 offset = tensorProduct(patch.degreeU, patch.degreeV, at, point).hnormalized();
    const auto tangent = [&](int stepU, int stepV) {
        const Homogeneous change = tensorProduct(
            patch.degreeU - stepU, patch.degreeV - stepV, at,
            [&](int i, int j) { return Homogeneous(point(i + stepU, j + stepV) - point(i, j)); });
        return Vec3(change.head<3>() - change.w() * offset);
    };
    const Vec3 du = tangent(1, 0);
    const Vec3 dv = tangent(0, 1);
    // Tangents this close to parallel, or this unequal, leave only rounding error in the product.
    const Vec3 normal = du.cross(dv);
    const double longer = std::max(du.norm(), dv.norm());
    const bool sound =
        normal.norm() > 1e-7 * du.norm() * dv.norm() && normal.norm() > 1e-12 * longer * longer;
    return sound ? normal.normalized() : Vec3::Zero();
}

}  // namespace

Vec3 positionAt(const BezierPatch& patch, double u, double v) {
    const Vec3& origin = nearestCorner(patch, {u, v});
    const auto point = [&](int column, int row) { return lifted(patch, column, row, origin); };
    return origin + tensorProduct(patch.degreeU, patch.degreeV, {u, v}, point).hnormalized();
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
