#include "widgets/tools/pen_stroke.h"

#include <QPainter>

#include "model/kinds/curve/parameters.h"
#include "model/kinds/curve_kind.h"
#include "widgets/interaction/picking.h"
#include "widgets/tools/transform_gesture.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// A pointer that moves less than this many pixels makes a corner.
constexpr double leastHandle = 5;

/// Seen from lower than this many degrees, the ground is too slanted to draw on.
constexpr double leastPitch = 10;

}  // namespace

std::optional<PenEnd> selectedEnd(const Editor& editor) {
    if (editor.selection().pointCount() != 1) {
        return std::nullopt;
    }
    const auto& [id, indices] = *editor.selection().points.begin();
    const Affine world = editor.scene().worldTransform(id);
    const std::optional<Curve> curve = curveIn(editor.scene().at(id));
    if (!curve || curve->closed || editor.scene().isLocked(id) || isSingular(world)) {
        return std::nullopt;
    }
    const bool isLast = std::cmp_equal(indices[0] + 1, curve->size());
    if (!isLast && indices[0] != 0) {
        return std::nullopt;
    }
    return PenEnd{id, !isLast, world * curve->points[indices[0]]};
}

Vec3 penPosition(const Editor& editor, const View& view, const Pointer& pointer,
                 const std::optional<PenEnd>& previous) {
    const Camera& camera = view.camera;
    const Vec3 like = previous ? previous->position : Vec3::Zero();
    std::optional<int> level = camera.alignedAxis();
    Vec3 position = view.pointAt(
        pointer.position, level || (previous && view.depthOf(like) > 0) ? like : camera.target);
    if (!level && std::abs(camera.pitch) >= leastPitch) {
        const Ray ray = view.rayAt(pointer.position);
        const double distance = (like.y() - ray.origin.y()) / ray.direction.y();
        if (distance > 0 && distance < view.depthRange()[1] - view.depthRange()[0]) {
            position = ray.at(distance);
            level = 1;
        }
    }
    if (editor.settings().snap != pointer.has(Qt::ControlModifier)) {
        const double step = snapStepFor(editor.settings(), view);
        position = (position / step).array().round() * step + 0.0;
    }
    if (level) {
        position[*level] = like[*level];
    }
    return position;
}

Outcome withStroke(const Scene& scene, const std::optional<PenEnd>& from, const PenStroke& stroke) {
    if (!from) {
        const auto [added, ids] = addObject(scene, curveObject(extended({}, stroke).curve));
        return {added, {ids, {{ids[0], {0}}}}};
    }
    const Affine toLocal = scene.worldTransform(from->object).inverse();
    const auto local = [&toLocal](const std::optional<Vec3>& point) {
        return point ? std::optional<Vec3>(toLocal * *point) : std::nullopt;
    };
    const Curve curve = *curveIn(scene.at(from->object));
    CurveEdit edit =
        extended(from->isStart ? reversed(curve) : curve,
                 {toLocal * stroke.position, local(stroke.handle), local(stroke.lastHandle)});
    if (from->isStart) {
        edit = {reversed(edit.curve), 0};
    }
    return withPointEdit(
        {scene, {.objects = {from->object}}}, from->object,
        {valuesOf(edit.curve), std::vector{static_cast<std::uint32_t>(edit.point)}},
        !from->isStart);
}

Outcome withCurveClosed(const Scene& scene, const PenEnd& from) {
    const Curve curve = *curveIn(scene.at(from.object));
    const Curve closed = closedUp(curve);
    return withPointEdit({scene, {.objects = {from.object}}}, from.object, {valuesOf(closed)},
                         closed.size() >= curve.size());
}

PenGesture::PenGesture(Editor& editor, const View& view, const Pointer& start,
                       std::optional<Vec3>& handle)
    : editor_(editor),
      view_(view),
      start_(start.position),
      selection_(editor.selection()),
      from_(selectedEnd(editor)),
      stroke_{penPosition(editor, view, start, from_), std::nullopt, from_ ? handle : std::nullopt},
      pendingHandle_(handle),
      transaction_(editor.document().begin(from_ ? tr("Add Point") : tr("Start Curve"))) {
    update();
}

PenGesture::~PenGesture() {
    // A stroke that is cancelled leaves the old end selected, to draw on from.
    transaction_->preview(transaction_->start(), selection_);
}

void PenGesture::move(const Pointer& pointer) {
    stroke_.handle.reset();
    if (distanceBetween(pointer.position, start_) >= leastHandle) {
        stroke_.handle =
            penPosition(editor_, view_, pointer, PenEnd{ObjectId::None, false, stroke_.position});
    }
    update();
}

void PenGesture::finish() {
    pendingHandle_ = from_ ? std::nullopt : stroke_.handle;
    transaction_->commit();
}

void PenGesture::update() {
    try {
        const auto [scene, selection] = withStroke(transaction_->start(), from_, stroke_);
        transaction_->preview(scene, selection);
    } catch (const Error& error) {
        emit editor_.reported(asSentence(error.reason()));
    }
}

void PenGesture::draw(Overlay& overlay) const {
    if (stroke_.handle) {
        drawLooseHandle(view_, stroke_.position, *stroke_.handle, overlay);
    }
}

QString PenGesture::hint() const {
    return tr("Drag: pull out handles   Release: set the point   Esc: cancel");
}

void drawLooseHandle(const View& view, const Vec3& point, const Vec3& handle, Overlay& overlay) {
    const auto from = view.project(point);
    const auto to = view.project(handle);
    if (from && to) {
        overlay.paint(QRectF(*from, *to).normalized().adjusted(-6, -6, 6, 6),
                      [&](QPainter& painter) {
                          painter.setPen(QPen(theme().cage, 1.2));
                          painter.drawLine(*from, *to);
                          painter.setBrush(theme().viewport);
                          painter.drawEllipse(*to, 3.5, 3.5);
                      });
    }
}

}  // namespace formwright
