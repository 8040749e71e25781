#include "widgets/sculpt/aiming.h"

#include "geometry/sculpting/volume_ray.h"

namespace formwright {
namespace {

/// Near the horizon a pixel spans miles, so a plane ends at so many times the camera's distance.
constexpr double planeReach = 8;

double densityBetween(const Volume& volume, const Vec3& point) {
    const Vec3 fromCentres = point - Vec3::Constant(0.5);
    const Cell first = fromCentres.array().floor().cast<int>();
    double density = 0;
    forEachCell({first, first + Cell::Ones()}, [&](const Cell& cell) {
        density +=
            (1 - (fromCentres - cell.cast<double>()).array().abs()).prod() * volume.densityAt(cell);
    });
    return density;
}

/// Blocks make stairs of a slope, which a smooth stroke must not follow.
Vec3 onSmoothSurface(const Volume& volume, const VoxelHit& hit) {
    const Vec3 outward =
        normalAround(volume, hit.point, densityReach).value_or(hit.outward.cast<double>());
    const double depth = densityBetween(volume, hit.point) / densityPerVoxel;
    return hit.point + std::clamp(depth, -0.5, 0.5) * outward;
}

/// The face at `level` along an axis.
std::optional<Aim> aimAtPlane(Aim::On on, const Cell& outward, int level, const Canvas& canvas,
                              const View& view, const QPointF& pixel) {
    int axis = 0;
    outward.cwiseAbs().maxCoeff(&axis);
    const Ray ray = canvas.rayAt(view, pixel);
    const double distance = (level - ray.origin[axis]) / ray.direction[axis];
    Vec3 point = ray.at(distance);
    point[axis] = level;
    const double away = (canvas.toWorld * point - view.camera.target).norm();
    const bool isAhead = distance > 0 || view.camera.orthographic;
    if (!isAhead || !(away < planeReach * view.camera.distance) ||
        point.cwiseAbs().maxCoeff() >= maxCell - maxBrushSize) {
        return std::nullopt;
    }
    return Aim{on, cellAt(point - 0.5 * outward.cast<double>()), outward, point};
}

Cell towardViewer(int axis, const Ray& ray) {
    return (ray.direction[axis] < 0 ? 1 : -1) * Cell::Unit(axis);
}

std::optional<Aim> aimAtLayer(const Canvas& canvas, const View& view, const QPointF& pixel) {
    const Cell outward = towardViewer(canvas.slice.axis, canvas.rayAt(view, pixel));
    const int nearSide = canvas.slice.layer + (outward.sum() > 0 ? 1 : 0);
    std::optional<Aim> aim = aimAtPlane(Aim::On::Layer, outward, nearSide, canvas, view, pixel);
    if (aim) {
        aim->smoothPoint -= 0.5 * outward.cast<double>();
    }
    return aim;
}

/// A view along an axis has its ground facing it, like its grid.
std::optional<Aim> aimAtGround(const Canvas& canvas, const View& view, const QPointF& pixel) {
    const Ray ray = canvas.rayAt(view, pixel);
    int axis = 1;
    if (view.camera.alignedAxis()) {
        ray.direction.cwiseAbs().maxCoeff(&axis);
    }
    return aimAtPlane(Aim::On::Ground, towardViewer(axis, ray), 0, canvas, view, pixel);
}

}  // namespace

Cell Aim::target(BrushEffect effect) const {
    const bool isInFront = on == On::Ground || (on == On::Voxel && effect == BrushEffect::Add);
    return isInFront ? Cell(inside + outward) : inside;
}

std::optional<Aim> aimAtVoxel(const Canvas& canvas, const View& view, const QPointF& pixel) {
    const auto hit = firstVoxel(canvas.volume(), canvas.rayAt(view, pixel), canvas.slice.limits());
    if (!hit) {
        return std::nullopt;
    }
    const bool isOnCut = !canvas.slice.limits().contains(hit->cell + hit->outward);
    return Aim{Aim::On::Voxel, hit->cell, hit->outward, hit->point,
               isOnCut ? hit->point : onSmoothSurface(canvas.volume(), *hit)};
}

std::optional<Aim> aimAt(const Canvas& canvas, const View& view, const QPointF& pixel,
                         BrushEffect effect) {
    if (canvas.slice.shown && effect == BrushEffect::Add) {
        return aimAtLayer(canvas, view, pixel);
    }
    if (std::optional<Aim> aim = aimAtVoxel(canvas, view, pixel)) {
        return aim;
    }
    return canvas.slice.shown ? aimAtLayer(canvas, view, pixel) : aimAtGround(canvas, view, pixel);
}

std::optional<Aim> aimToBeginStroke(const Canvas& canvas, const View& view, const QPointF& pixel) {
    constexpr int nearness = 3;
    std::optional<Aim> aim = aimAt(canvas, view, pixel, BrushEffect::Add);
    if ((aim && aim->on != Aim::On::Ground) || canvas.volume().empty()) {
        return aim;
    }
    // Rays round this one tell whether it has only just missed, and at what depth.
    const Vec3 middle = centreOf(canvas.volume().bounds().center());
    const double pixels = nearness * canvas.pixelsPerVoxel(view, middle);
    for (int eighth = 0; eighth < 8; ++eighth) {
        const double angle = eighth * std::numbers::pi / 4;
        const auto near =
            aimAtVoxel(canvas, view, pixel + pixels * QPointF(std::cos(angle), std::sin(angle)));
        if (near && (!aim || (aim->point - near->point).norm() > 5 * nearness)) {
            return aimBeside(near->smoothPoint, *near, canvas, view, pixel);
        }
    }
    return aim;
}

std::optional<Aim> aimInPlaneOf(const Aim& other, const Canvas& canvas, const View& view,
                                const QPointF& pixel) {
    const auto level =
        static_cast<int>(std::lround(other.point.dot(other.outward.cwiseAbs().cast<double>())));
    return aimAtPlane(other.on, other.outward, level, canvas, view, pixel);
}

Aim aimBeside(const Vec3& point, const Aim& start, const Canvas& canvas, const View& view,
              const QPointF& pixel) {
    const Vec3 beside = canvas.toWorld.inverse() * view.pointAt(pixel, canvas.toWorld * point);
    return {Aim::On::Air, cellAt(beside), start.outward, beside};
}

Vec3 brushCentre(const Aim& aim, const Brush& brush, Skin skin) {
    const bool adds = brush.effect == BrushEffect::Add;
    const Vec3 outward = aim.outward.cast<double>();
    const bool isRound = skin != Skin::Blocks && brush.shape != BrushShape::Cube && brush.size > 1;
    if (aim.on == Aim::On::Ground) {
        const Vec3 standing = aim.point + (adds ? brush.size / 2.0 : 0.5) * outward;
        return isRound ? standing : snappedCentre(standing, brush.size);
    }
    if (isRound || reshapes(brush.effect)) {
        return aim.smoothPoint;
    }
    return snappedCentre(brush.size % 2 == 1 ? centreOf(aim.target(brush.effect)) : aim.point,
                         brush.size);
}

int stepsAlong(const Cell& step, const Vec3& at, const Canvas& canvas, const View& view,
               const QPointF& travel) {
    constexpr double leastForeshortening = 0.3;
    const double pixels = canvas.pixelsPerVoxel(view, at);
    const auto from = view.project(canvas.toWorld * at);
    const auto to = view.project(canvas.toWorld * (at + step.cast<double>()));
    QPointF onScreen = from && to ? *to - *from : QPointF();
    if (std::hypot(onScreen.x(), onScreen.y()) < leastForeshortening * pixels) {
        onScreen = {0, -pixels};
    }
    const double steps =
        QPointF::dotProduct(travel, onScreen) / QPointF::dotProduct(onScreen, onScreen);
    return static_cast<int>(std::lround(std::clamp<double>(steps, -maxCell, maxCell)));
}

}  // namespace formwright
