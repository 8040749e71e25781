#include "geometry/buildings/shape.h"

#include <algorithm>

#include "geometry/buildings/stock_shapes.h"

namespace formwright::cga {

namespace {

Vec3 inverseOf(const Vec3& size) {
    return size.unaryExpr([](double side) { return std::abs(side) > 1e-30 ? 1 / side : 0; });
}

bool isPlainRectangle(const Polyhedron& unit) {
    const auto isSame = [](const Corner& a, const Corner& b) { return a.position == b.position; };
    return unit.faces.size() == 1 && !unit.hasUvs && !unit.materials && !unit.faces[0].isBorder &&
           std::ranges::equal(unit.corners, unitRectangle()->corners, isSame);
}

/// Whether it has only corners at the two ends of the axis, and edges along and across it.
bool isUniformAlong(const Polyhedron& unit, int axis) {
    if (unit.hasUvs) {
        return false;
    }
    return std::ranges::all_of(unit.faces, [&](const Face& face) {
        const std::span<const Corner> corners = unit.cornersOf(face);
        bool spans = false;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec3& from = corners[index].position;
            Vec3 step = corners[(index + 1) % corners.size()].position - from;
            const bool crosses = std::exchange(step[axis], 0) != 0;
            const bool isAtAnEnd = from[axis] == 0 || from[axis] == 1;
            if (!isAtAnEnd || (crosses && !step.isZero(1e-9))) {
                return false;
            }
            spans |= crosses;
        }
        return spans || unit.isClosed;
    });
}

}  // namespace

Affine Scope::toWorld() const {
    Affine map = Affine::Identity();
    map.linear() = axes * size.asDiagonal();
    map.translation() = origin;
    return map;
}

Hash Look::hash() const {
    const Hash rare = finish ? hashOf(finish->name, finish->texture) : Hash();
    return hashOf(colour[0], colour[1], colour[2], rare, isPainted);
}

Polyhedron Shape::local() const {
    Polyhedron scaled = *geometry;
    scaled.identity = {};
    const Vec3f normalScale = inverseOf(scope.size).cast<float>();
    for (Corner& corner : scaled.corners) {
        corner.position.array() *= scope.size.array();
        corner.normal.array() *= normalScale.array();
    }
    if (scope.isMirrored()) {
        scaled.reverse();
    }
    return scaled;
}

void Shape::reshape(Polyhedron local, const Axes& axes, const std::optional<Box>& box) {
    const Eigen::Matrix3f roughAxes = axes.cast<float>();
    for (Corner& corner : local.corners) {
        corner.position = axes.transpose() * corner.position;
        corner.normal = roughAxes.transpose() * corner.normal;
    }
    const Box bounds = box.value_or(local.faces.empty() ? Box(Vec3::Zero()) : boundsOf(local));
    const double hair = 1e-9 * bounds.sizes().maxCoeff();
    const Vec3 size = (bounds.sizes().array() > hair).select(bounds.sizes(), Vec3::Zero());
    const Vec3 scale = inverseOf(size);
    for (Corner& corner : local.corners) {
        corner.position =
            (corner.position - bounds.min()).cwiseProduct(scale).unaryExpr([](double share) {
                return share < 1e-7 ? 0 : share > 1 - 1e-7 ? 1 : share;
            });
        corner.normal.array() *= size.cast<float>().array();
    }
    setScope({scope.origin + scope.axes * axes * bounds.min(), scope.axes * axes, size});
    if (isPlainRectangle(local)) {
        geometry = unitRectangle();
        return;
    }
    for (const int axis : {0, 1, 2}) {
        local.isUniform[axis] = size[axis] > 0 && isUniformAlong(local, axis);
    }
    geometry = std::make_shared<const Polyhedron>(std::move(local));
}

void Shape::setScope(const Scope& next) {
    if (uvs) {
        const Affine toOld = Eigen::Scaling(inverseOf(scope.size)) *
                             Affine(scope.axes.transpose()) * Eigen::Translation3d(-scope.origin) *
                             next.toWorld();
        uvs = std::make_shared<const UvMap>(*uvs * toOld.matrix());
    }
    scope = next;
}

void Shape::flipScope(int axis) {
    Polyhedron flipped = *geometry;
    flipped.identity = {};
    for (Corner& corner : flipped.corners) {
        corner.position[axis] = 1 - corner.position[axis];
        corner.normal[axis] *= -1;
    }
    flipped.reverse();
    geometry = std::make_shared<const Polyhedron>(std::move(flipped));
    Scope next = scope;
    next.origin += scope.axes.col(axis) * scope.size[axis];
    next.size[axis] *= -1;
    setScope(next);
}

}  // namespace formwright::cga
