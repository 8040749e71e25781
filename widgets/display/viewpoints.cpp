#include "widgets/display/viewpoints.h"

#include <cmath>

#include "model/scene/transform.h"

namespace formwright {
namespace {

/// More than the √2 that rounding costs, so a value on the edge of two steps stays with one.
constexpr double toleratedRatio = 1.7;

/// The share of its distance that the eye may move before it matters.
constexpr double toleratedMove = 0.25;

struct Need {
    Viewpoint viewpoint;
    double slack = INFINITY;  ///< How far the eye may be from its true place.
};

double nearestPowerOfTwo(double value) {
    return value > 0 ? std::exp2(std::round(std::log2(value))) : 0;
}

bool isNear(double value, double wanted) {
    return value <= toleratedRatio * wanted && wanted <= toleratedRatio * value;
}

double farthestDistance(const Box& box, const Vec3& from) {
    return (box.min() - from).cwiseAbs().cwiseMax((box.max() - from).cwiseAbs()).norm();
}

Need needOf(const Placement& object, const View& view, double pixels) {
    const Vec3 stretch = object.toWorld.linear().colwise().norm();
    const Camera& camera = view.camera;
    const double atTarget = pixels * view.metresPerPixel(camera.target) / stretch.maxCoeff();
    if (camera.orthographic) {
        return {{.errorAnywhere = atTarget}};
    }
    const Vec3 eye = object.toWorld.inverse() * camera.eye();
    const double perDistance = atTarget / camera.distance * stretch.minCoeff();

    // From inside its bounds, any part of the object may be close by.
    const double within =
        std::min(camera.distance / stretch.maxCoeff(), object.bounds.diagonal().norm() / 16);
    const double slack = toleratedMove * std::max(object.bounds.exteriorDistance(eye), within);
    return {{eye, perDistance, perDistance * slack}, slack};
}

/// A need that allows no more error anywhere on the object than either does.
Need finerOf(Need first, Need second, const Box& bounds) {
    if (second.viewpoint.errorAt(bounds) < first.viewpoint.errorAt(bounds)) {
        std::swap(first, second);
    }
    Viewpoint& finer = first.viewpoint;
    if (finer.errorPerDistance > 0) {
        finer.errorPerDistance =
            std::min(finer.errorPerDistance,
                     second.viewpoint.errorAt(bounds) / farthestDistance(bounds, finer.eye));
    }
    return first;
}

bool serves(const Viewpoint& viewpoint, const Need& need) {
    const Viewpoint& wanted = need.viewpoint;
    return isNear(viewpoint.errorPerDistance, wanted.errorPerDistance) &&
           isNear(viewpoint.errorAnywhere, wanted.errorAnywhere) &&
           (viewpoint.eye - wanted.eye).norm() <= need.slack;
}

Viewpoint rounded(const Need& need) {
    const Viewpoint& exact = need.viewpoint;
    const double cell = exact.errorPerDistance > 0 ? nearestPowerOfTwo(need.slack / 2) : 1;
    return {(exact.eye / cell).array().round() * cell + 0.0,
            nearestPowerOfTwo(exact.errorPerDistance), nearestPowerOfTwo(exact.errorAnywhere)};
}

}  // namespace

std::optional<Viewpoint> viewpointFor(const Placement& object, std::span<const View> views,
                                      double pixels, const std::optional<Viewpoint>& last) {
    if (views.empty() || isSingular(object.toWorld) || object.bounds.isEmpty() ||
        object.bounds.diagonal().isZero(0)) {
        return std::nullopt;
    }
    Need need = needOf(object, views.front(), pixels);
    for (const View& view : views.subspan(1)) {
        need = finerOf(need, needOf(object, view, pixels), object.bounds);
    }
    return last && serves(*last, need) ? *last : rounded(need);
}

}  // namespace formwright
