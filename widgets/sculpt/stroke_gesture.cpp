#include "widgets/sculpt/stroke_gesture.h"

#include "geometry/sculpting/volume_ray.h"
#include "widgets/interaction/picking.h"

namespace formwright {
namespace {

/// Points that are this near on the screen and far apart in depth lie across an outline.
constexpr double finestPixels = 0.05;

}  // namespace

StrokeGesture::StrokeGesture(const SculptPress& press, BrushGhost& ghost)
    : VolumeGesture(press, nameOf(press.brush.effect)),
      ghost_(ghost),
      volume_(press.canvas.volume()),
      pixel_(press.pointer.position) {
    StrokeGesture::move(press.pointer);
}

void StrokeGesture::move(const Pointer& pointer) {
    show([&] {
        const QPointF from = std::exchange(pixel_, pointer.position);
        const Vec3 near = last_ ? last_->centre
                                : Vec3(press_.canvas.toWorld.inverse() * press_.view.camera.target);
        const double stride =
            std::max(1.0, spacing() * press_.canvas.pixelsPerVoxel(press_.view, near));
        const int steps = 1 + static_cast<int>(distanceBetween(from, pixel_) / stride);
        for (int step = 1; step <= steps; ++step) {
            travelTo(from + (pixel_ - from) * step / steps);
        }
        return volume_;
    });
}

std::optional<StrokeGesture::Touch> StrokeGesture::touchAt(const QPointF& pixel) const {
    const auto& [editor, view, canvas, brush, pointer] = press_;
    const bool adds = brush.effect == BrushEffect::Add;
    std::optional<Aim> aim = !adds    ? aimAtVoxel(canvas, view, pixel)
                             : first_ ? aimAt(canvas, view, pixel, brush.effect)
                                      : aimToBeginStroke(canvas, view, pixel);

    // A stroke that began on the volume and leaves it goes on through the air, and not on the
    // ground far behind. That is how a branch is drawn.
    const bool beganOnVolume =
        first_ && (first_->on == Aim::On::Voxel || first_->on == Aim::On::Air);
    if (adds && beganOnVolume && last_ && (!aim || aim->on == Aim::On::Ground)) {
        aim = aimBeside(last_->aim.smoothPoint, *first_, canvas, view, pixel);
    }
    return aim ? std::optional(
                     Touch{pixel, *aim, brushCentre(*aim, brush, canvas.voxels.skin.skin)})
               : std::nullopt;
}

void StrokeGesture::travelTo(const QPointF& pixel) {
    const std::optional<Touch> touch = touchAt(pixel);
    const double longestStep = 3 + press_.brush.size;
    const bool isNear = touch && last_ && (touch->centre - last_->centre).norm() <= longestStep;
    if (touch && last_ && !isNear && distanceBetween(pixel, last_->pixel) > finestPixels) {
        travelTo((last_->pixel + pixel) / 2);
        travelTo(pixel);
        return;
    }
    if (touch) {
        dab(isNear && !isSoft() ? last_->centre : touch->centre, *touch);
    }
    last_ = touch;
}

void StrokeGesture::dab(const Vec3& from, const Touch& touch) {
    const Brush& brush = press_.brush;
    if (!first_) {
        first_ = touch.aim;
        const Vec3 outward = touch.aim.outward.cast<double>();
        normal_ = isSoft()
                      ? normalAround(volume_, touch.centre, 1 + brush.size / 2.0).value_or(outward)
                      : outward;
    }
    const double travelled = lastDab_ ? (touch.centre - *lastDab_).norm() : INFINITY;
    if (isSoft() ? travelled >= spacing() : travelled > 0) {
        volume_ = withDab(volume_, brush, {from, touch.centre, normal_, first_->smoothPoint});
        lastDab_ = touch.centre;
    }
}

void StrokeGesture::draw(Overlay& overlay) const {
    const BrushEffect effect = press_.brush.effect;
    if (last_ && effect != BrushEffect::Add && effect != BrushEffect::Paint) {
        ghost_.draw(press_.brush, last_->centre, first_->outward, press_.canvas, overlay);
    }
}

}  // namespace formwright
