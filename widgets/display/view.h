#pragma once

#include <QPointF>
#include <QRect>
#include <optional>

#include "geometry/core/vectors.h"

namespace formwright {

/// A turntable camera: it looks at a target from a distance, and never rolls.
struct Camera {
    /// From top to bottom, in degrees. The first suits an object, and the second a room.
    static constexpr double fieldOfView = 32;
    static constexpr double wideFieldOfView = 64;

    Vec3 target = Vec3::Zero();
    double distance = 9;
    double yaw = 30;    ///< About Y. At 0 it looks from +Z.
    double pitch = 22;  ///< At 90 it looks straight down.
    bool orthographic = false;
    double lens = fieldOfView;

    /// Its columns point right, up and back toward the viewer.
    Eigen::Matrix3d axes() const;
    Vec3 back() const;
    Vec3 eye() const;

    /// The axis that it looks exactly along, if it is orthographic.
    std::optional<int> alignedAxis() const;

    /// Looks from the positive or the negative side of an axis, orthographically.
    void lookAlong(int axis, bool fromPositive);

    /// Turns about a point, which stays where it is on the screen.
    void orbit(const Vec3& pivot, double yawChange, double pitchChange);

    /// Multiplies the distance to a point, which stays where it is on the screen.
    void zoom(const Vec3& toward, double factor);

    bool operator==(const Camera&) const = default;
};

/// A camera and the part of the window that shows it. Pixels are logical ones, y down.
struct View {
    Camera camera;
    QRect rect{0, 0, 800, 600};
    Box sceneBounds;     ///< What the near and far planes must enclose.
    bool fixed = false;  ///< It keeps its direction: orbiting pans it.

    double depthOf(const Vec3& point) const;

    /// Nothing for a point behind the camera.
    std::optional<QPointF> project(const Vec3& point) const;

    /// The direction has unit length.
    Ray rayAt(const QPointF& pixel) const;

    /// The point under a pixel that is as deep as `like`.
    Vec3 pointAt(const QPointF& pixel, const Vec3& like) const;

    double metresPerPixel(const Vec3& at) const;

    /// The depths of the near and the far plane.
    Vec2 depthRange() const;
    Affine worldToView() const;
    Eigen::Matrix4d viewToClip() const;

    /// Fills the view with the box, from the present direction.
    void frame(const Box& box);
};

/// A ray of the world in an object's own space, where a step along it reaches the same place.
Ray inSpaceOf(const Affine& toWorld, const Ray& ray);

/// View::project() for many points of one object.
class Projector {
public:
    explicit Projector(const View& view, const Affine& toWorld = Affine::Identity());

    std::optional<QPointF> operator()(const Vec3& point) const;

private:
    Affine toPixels_;  ///< Gives x and y times the perspective divisor, and that divisor.
};

}  // namespace formwright
