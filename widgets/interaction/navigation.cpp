#include "widgets/interaction/navigation.h"

#include <algorithm>
#include <cmath>

#include "widgets/interaction/picking.h"

namespace formwright {
namespace {

constexpr double degreesPerPixel = 0.35;
constexpr double pixelsToDouble = 140;

/// In a level, zooming takes nothing to be nearer than this share of the whole.
constexpr double leastShareOfLevel = 0.01;

std::optional<Vec3> surfaceAt(const View& view, const DisplayList& display, const QPointF& pixel) {
    const auto hit = pickSurface(display, view, pixel, Locked::Include);
    return hit ? std::optional(hit->position) : std::nullopt;
}

/// Where the way from the eye to a point meets the crests of an open sea, or else the point. The
/// sea is scenery and cannot be picked, but a zoom toward what lies under it would dive.
Vec3 shortOfSeas(const View& view, const DisplayList& display, Vec3 point) {
    const Vec3 eye = view.camera.eye();
    for (const DisplayObject& object : display.objects()) {
        if (view.camera.orthographic || !object.shape || !object.shape->openSea ||
            isSingular(object.toWorld)) {
            continue;
        }
        const Affine toOwn = object.toWorld.inverse();
        const double aboveMean = (toOwn * eye).y();
        const double crests = object.shape->bounds.max().y();
        const double level = crests > 0 && aboveMean > crests ? crests : 0;
        const double height = aboveMean - level;
        if (const double depth = level - (toOwn * point).y(); height > 0 && depth > 0) {
            point = eye + height / (height + depth) * (point - eye);
        }
    }
    return point;
}

/// What a zoom or a pan holds under a pixel.
Vec3 anchorAt(const View& view, const DisplayList& display, const QPointF& pixel) {
    return shortOfSeas(
        view, display,
        surfaceAt(view, display, pixel).value_or(view.pointAt(pixel, view.camera.target)));
}

/// How near the target may come. The near plane follows the target, and with one much nearer
/// than this, an open sea would be drawn over far land.
double leastDistanceIn(const View& view, const DisplayList& display) {
    const bool hasSea = std::ranges::any_of(display.objects(), [](const DisplayObject& object) {
        return object.shape && object.shape->openSea;
    });
    return hasSea && !view.camera.orthographic ? 4e-4 * view.sceneBounds.diagonal().norm() : 0;
}

/// Slides the target to the depth of a point if it is far from there, and leaves the picture as it
/// is. The near plane and the grid go by the target, so they then suit what the user looks at.
void focusOn(View& view, const Vec3& point, double leastDistance) {
    Camera& camera = view.camera;
    const double depth = view.depthOf(point);
    if (!camera.orthographic && depth > 0 &&
        (depth < camera.distance / 3 || depth > camera.distance * 3)) {
        const double distance = std::max(depth, std::min(leastDistance, camera.distance));
        camera.target = camera.eye() - distance * camera.back();
        camera.distance = distance;
    }
}

/// The steps of a zoom shrink with the distance left, and so would never get past a wall.
Vec3 beyondStalling(const View& view, const DisplayList& display, const Vec3& toward) {
    if (view.camera.orthographic || !display.hasLevel()) {
        return toward;
    }
    const Vec3 way = toward - view.camera.eye();
    const double least = leastShareOfLevel * view.sceneBounds.diagonal().norm();
    return way.norm() < least ? Vec3(view.camera.eye() + least * way.normalized()) : toward;
}

void zoomWithin(Camera& camera, const Vec3& toward, double factor, double leastDistance) {
    camera.zoom(toward, std::max(factor, std::min(1.0, leastDistance / camera.distance)));
}

void orbitAbout(Camera& camera, const Vec3& pivot, double yawChange, double pitchChange) {
    if (camera.alignedAxis()) {
        camera.orthographic = false;
    }
    camera.orbit(pivot, yawChange, pitchChange);
}

class NavigationGesture : public Gesture {
public:
    NavigationGesture(Navigation navigation, View& view, Vec3 pivot, double leastDistance,
                      const Pointer& pointer)
        : navigation_(navigation),
          view_(view),
          before_(view.camera),
          pivot_(std::move(pivot)),
          leastDistance_(leastDistance),
          last_(pointer.position) {}

    ~NavigationGesture() override {
        if (!finished_) {
            view_.camera = before_;
        }
    }

    void move(const Pointer& pointer) override {
        const QPointF step = pointer.position - last_;
        Camera& camera = view_.camera;
        switch (navigation_) {
        case Navigation::Orbit:
            orbitAbout(camera, pivot_, -step.x() * degreesPerPixel, step.y() * degreesPerPixel);
            break;
        case Navigation::Pan:
            camera.target += view_.pointAt(last_, pivot_) - view_.pointAt(pointer.position, pivot_);
            break;
        case Navigation::Zoom:
            zoomWithin(camera, pivot_, std::exp2((step.y() - step.x()) / pixelsToDouble),
                       leastDistance_);
            break;
        }
        last_ = pointer.position;
    }

    void finish() override { finished_ = true; }

private:
    Navigation navigation_;
    View& view_;
    Camera before_;
    Vec3 pivot_;
    double leastDistance_;
    QPointF last_;
    bool finished_ = false;
};

}  // namespace

std::unique_ptr<Gesture> startNavigation(Navigation navigation, View& view,
                                         const DisplayList& display, const Pointer& pointer) {
    if (navigation == Navigation::Orbit && view.fixed) {
        navigation = Navigation::Pan;
    }
    const Vec3 pivot = navigation == Navigation::Orbit
                           ? surfaceAt(view, display, pointer.position).value_or(view.camera.target)
                           : anchorAt(view, display, pointer.position);
    const double leastDistance = leastDistanceIn(view, display);
    focusOn(view, pivot, leastDistance);
    return std::make_unique<NavigationGesture>(navigation, view, pivot, leastDistance, pointer);
}

void zoomAt(View& view, const DisplayList& display, const QPointF& pixel, double factor) {
    const Vec3 toward = view.camera.orthographic
                            ? view.pointAt(pixel, view.camera.target)
                            : beyondStalling(view, display, anchorAt(view, display, pixel));
    const double leastDistance = leastDistanceIn(view, display);
    focusOn(view, toward, leastDistance);
    zoomWithin(view.camera, toward, factor, leastDistance);
}

void orbitBy(View& view, double yawChange, double pitchChange) {
    Camera& camera = view.camera;
    if (view.fixed) {
        camera.target += camera.axes() * Vec3(yawChange, pitchChange, 0) * camera.distance / 200;
    } else {
        orbitAbout(camera, camera.target, yawChange, pitchChange);
    }
}

}  // namespace formwright
