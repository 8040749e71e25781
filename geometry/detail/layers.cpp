#include "geometry/detail/layers.h"

#include <algorithm>

namespace formwright {
namespace {

/// The four uniform cubic B-splines that are not zero at one place, and their slopes.
struct Blending {
    int first;  ///< The line of the layer that the first belongs to.
    std::array<double, 4> values;
    std::array<double, 4> slopes;
};

Blending blendingAt(double steps) {
    const double whole = std::floor(steps);
    const double t = steps - whole;
    const double s = 1 - t;
    return {static_cast<int>(whole) - 3,
            {s * s * s / 6, 2.0 / 3 - t * t * (1 - t / 2), 2.0 / 3 - s * s * (1 - s / 2),
             t * t * t / 6},
            {-s * s / 2, t * (1.5 * t - 2), s * (2 - 1.5 * s), t * t / 2}};
}

}  // namespace

Footing::Footing(const PatchEvaluator& patch, const Vec2& place)
    : point(patch.tangents(place)), normal(patch.normal(place, point.du, point.dv)) {}

Eigen::Matrix3d Footing::frame() const {
    // At a pole du is nothing, and the other tangent says where it would point.
    Vec3 along = point.du.norm() > 1e-9 * point.dv.norm() ? point.du : point.dv.cross(normal);
    along -= along.dot(normal) * normal;
    along = along.squaredNorm() > 0 ? along.normalized() : normal.unitOrthogonal();
    Eigen::Matrix3d axes;
    axes << along, normal.cross(along), normal;
    return axes;
}

void Footing::apply(const DetailLayer& layer, const Vec2& place) {
    if (!(place.array() > layer.from.array() && place.array() < layer.to.array()).all()) {
        return;
    }
    const Vec2 spacing = spacingOf(layer);
    const Blending u = blendingAt((place.x() - layer.from.x()) / spacing.x());
    const Blending v = blendingAt((place.y() - layer.from.y()) / spacing.y());
    TangentPoint change{Vec3::Zero(), Vec3::Zero(), Vec3::Zero()};
    for (int j = std::max(0, -v.first); j < std::min(4, layer.rows - v.first); ++j) {
        for (int i = std::max(0, -u.first); i < std::min(4, layer.columns - u.first); ++i) {
            const Vec3& offset = layer.offsets[(v.first + j) * layer.columns + u.first + i];
            change.position += u.values[i] * v.values[j] * offset;
            change.du += u.slopes[i] * v.values[j] * offset;
            change.dv += u.values[i] * v.slopes[j] * offset;
        }
    }
    const Eigen::Matrix3d axes = frame();
    point.position += axes * change.position;
    point.du += axes * change.du / spacing.x();
    point.dv += axes * change.dv / spacing.y();
    if (const Vec3 cross = point.du.cross(point.dv);
        cross.norm() > 1e-9 * (point.du.squaredNorm() + point.dv.squaredNorm())) {
        normal = cross.normalized();
    }
}

Vec2 spacingOf(const DetailLayer& layer) {
    return (layer.to - layer.from).cwiseQuotient(Vec2(layer.columns + 3, layer.rows + 3));
}

Vec2 placeOfPoint(const DetailLayer& layer, int point) {
    const int row = point / layer.columns;
    return layer.from + spacingOf(layer).cwiseProduct(Vec2(point % layer.columns + 2, row + 2));
}

bool covers(const DetailLayer& layer, const PatchRef& patch) {
    const Eigen::Array2d corner(patch.u, patch.v);
    return (layer.from.array() < corner + 1 && layer.to.array() > corner).all();
}

bool hasLayers(const ControlNet& net) {
    return std::ranges::any_of(net.quilts(),
                               [](const Quilt& quilt) { return !quilt.traits.layers.empty(); });
}

}  // namespace formwright
