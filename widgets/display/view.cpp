#include "widgets/display/view.h"

#include <algorithm>
#include <cmath>

#include "model/scene/transform.h"

namespace formwright {
namespace {

constexpr double leastDistance = 1e-5;
constexpr double greatestDistance = 1e13;

double halfHeightAtUnitDepth(const Camera& camera) {
    return std::tan(radians(camera.lens / 2));
}

Vec3 cornerOf(const Box& box, int corner) {
    return box.corner(static_cast<Box::CornerType>(corner));
}

}  // namespace

Eigen::Matrix3d Camera::axes() const {
    return Transform{.rotation = {-pitch, yaw, 0}}.rotationMatrix();
}

Vec3 Camera::back() const {
    return axes().col(2);
}

Vec3 Camera::eye() const {
    return target + distance * back();
}

std::optional<int> Camera::alignedAxis() const {
    int axis = 0;
    return back().cwiseAbs().maxCoeff(&axis) == 1 && orthographic ? std::optional(axis)
                                                                  : std::nullopt;
}

void Camera::lookAlong(int axis, bool fromPositive) {
    const double side = fromPositive ? 90 : -90;
    pitch = axis == 1 ? side : 0;
    yaw = std::array{side, 0.0, 90 - side}[axis];
    orthographic = true;
}

void Camera::orbit(const Vec3& pivot, double yawChange, double pitchChange) {
    const Vec3 offset = axes().transpose() * (target - pivot);
    yaw = std::remainder(yaw + yawChange, 360);
    pitch = std::clamp(pitch + pitchChange, -90.0, 90.0);
    target = pivot + axes() * offset;
}

void Camera::zoom(const Vec3& toward, double factor) {
    const double allowed =
        std::clamp(distance * factor, leastDistance, greatestDistance) / distance;
    target = toward + allowed * (target - toward);
    distance *= allowed;
}

double View::depthOf(const Vec3& point) const {
    return camera.distance + (camera.target - point).dot(camera.back());
}

std::optional<QPointF> View::project(const Vec3& point) const {
    return Projector(*this)(point);
}

Ray View::rayAt(const QPointF& pixel) const {
    const Vec3 through = pointAt(pixel, camera.target);
    if (camera.orthographic) {
        return {through + (camera.distance - depthRange()[0]) * camera.back(), -camera.back()};
    }
    return {camera.eye(), (through - camera.eye()).normalized()};
}

Vec3 View::pointAt(const QPointF& pixel, const Vec3& like) const {
    const QPointF offset = (pixel - QRectF(rect).center()) * metresPerPixel(like);
    return camera.target +
           camera.axes() * Vec3(offset.x(), -offset.y(), camera.distance - depthOf(like));
}

double View::metresPerPixel(const Vec3& at) const {
    const double depth = camera.orthographic ? camera.distance : depthOf(at);
    return 2 * depth * halfHeightAtUnitDepth(camera) / std::max(rect.height(), 1);
}

Vec2 View::depthRange() const {
    // The margins take in the grid, and control points that stand off their surface.
    const double reach = 12 * camera.distance;
    double nearest = sceneBounds.isEmpty() ? 0 : INFINITY;
    double farthest = reach;
    for (int corner = 0; corner < 8 && !sceneBounds.isEmpty(); ++corner) {
        nearest = std::min(nearest, depthOf(cornerOf(sceneBounds, corner)));
        farthest = std::max(farthest, 2 * depthOf(cornerOf(sceneBounds, corner)));
    }
    if (camera.orthographic) {
        return {std::min(2 * nearest, -reach), farthest};
    }
    // Inside the scene, a wall may be at the viewer's elbow however far the target is.
    const double share = sceneBounds.contains(camera.eye()) ? 0.002 : 0.01;

    // Close to something in a large scene, far things must still be told apart, and stay in front
    // of the depth at which outdoors.vert holds the sea.
    const double leastForDistance = std::min(1e-4 * farthest, 0.3 * camera.distance);
    return {std::max(share * std::max(camera.distance, nearest), leastForDistance), farthest};
}

Affine View::worldToView() const {
    return camera.axes().transpose() * Eigen::Translation3d(-camera.eye());
}

Eigen::Matrix4d View::viewToClip() const {
    const Vec2 range = depthRange();
    const double span = range[1] - range[0];
    const double aspect =
        static_cast<double>(std::max(rect.width(), 1)) / std::max(rect.height(), 1);
    const double zoom =
        1 / halfHeightAtUnitDepth(camera) / (camera.orthographic ? camera.distance : 1);
    Eigen::Matrix4d matrix = Eigen::Vector4d(zoom / aspect, zoom, 0, 0).asDiagonal();
    if (camera.orthographic) {
        matrix.bottomRightCorner<2, 2>() << -2 / span, -range.sum() / span, 0, 1;
    } else {
        matrix.bottomRightCorner<2, 2>() << -range.sum() / span, -2 * range.prod() / span, -1, 0;
    }
    return matrix;
}

void View::frame(const Box& box) {
    if (box.isEmpty()) {
        return;
    }
    camera.target = box.center();
    if (box.diagonal().norm() == 0) {
        return;
    }
    const double aspect =
        static_cast<double>(std::max(rect.width(), 1)) / std::max(rect.height(), 1);
    const double slope = halfHeightAtUnitDepth(camera) / (camera.orthographic ? 1.3 : 1.08);
    double distance = box.diagonal().norm() / 2;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 seen = camera.axes().transpose() * (cornerOf(box, corner) - camera.target);
        const double needed = std::max(std::abs(seen.x()) / aspect, std::abs(seen.y())) / slope;
        distance = std::max(distance, needed + (camera.orthographic ? 0 : seen.z()));
    }
    camera.distance = std::clamp(distance, leastDistance, greatestDistance);
}

Ray inSpaceOf(const Affine& toWorld, const Ray& ray) {
    const Affine toOwn = toWorld.inverse();
    return {toOwn * ray.origin, toOwn.linear() * ray.direction};
}

Projector::Projector(const View& view, const Affine& toWorld) {
    const Camera& camera = view.camera;
    const double focal = camera.distance / view.metresPerPixel(camera.target);
    Eigen::Matrix4d matrix = Eigen::Vector4d(focal, -focal, 0, 1).asDiagonal();
    matrix.row(2) = camera.orthographic ? Eigen::RowVector4d(0, 0, 0, camera.distance)
                                        : Eigen::RowVector4d(0, 0, -1, 0);
    matrix.row(0) += QRectF(view.rect).center().x() * matrix.row(2);
    matrix.row(1) += QRectF(view.rect).center().y() * matrix.row(2);
    toPixels_ = Affine(matrix) * view.worldToView() * toWorld;
}

std::optional<QPointF> Projector::operator()(const Vec3& point) const {
    const Vec3 scaled = toPixels_ * point;
    return scaled.z() > 0 ? std::optional(QPointF(scaled.x(), scaled.y()) / scaled.z())
                          : std::nullopt;
}

}  // namespace formwright
