#include "widgets/tools/pen_tool.h"

#include <QPainter>

#include "model/kinds/curve/parameters.h"
#include "model/kinds/curve_kind.h"
#include "model/scene/following.h"
#include "widgets/interaction/outcomes.h"
#include "widgets/tools/transform_gesture.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr double curveReach = 7;
constexpr int samplesPerSpan = 32;

/// The parameter of the span's point that is nearest to a pixel, and how many pixels away it is.
std::pair<double, double> nearestOn(const Span& span, const Projector& project,
                                    const QPointF& pixel) {
    std::pair<double, double> nearest{0, INFINITY};
    std::optional<QPointF> previous = project(span.at(0));
    for (int step = 1; step <= samplesPerSpan; ++step) {
        const auto next = project(span.at(static_cast<double>(step) / samplesPerSpan));
        if (previous && next) {
            const double along = nearestOnSegment(pixel, *previous, *next);
            const double away = distanceBetween(pixel, *previous + along * (*next - *previous));
            if (away < nearest.second) {
                nearest = {(step - 1 + along) / samplesPerSpan, away};
            }
        }
        previous = next;
    }
    return nearest;
}

QPolygonF outlineOf(const Span& span, const View& view) {
    const Projector project(view);
    QPolygonF outline;
    for (int step = 0; step <= samplesPerSpan; ++step) {
        if (const auto pixel = project(span.at(static_cast<double>(step) / samplesPerSpan))) {
            outline += *pixel;
        }
    }
    return outline;
}

}  // namespace

PenTool::Target PenTool::targetAt(const View& view, const Pointer& pointer) const {
    const std::optional<PenEnd> end = selectedEnd(editor_);
    const auto hit = pickPoint(editor_.display(), view, pointer.position);
    if (const auto curve = hit ? curveIn(editor_.scene().at(hit->object)) : std::nullopt) {
        const bool closes = end && end->object == hit->object && curve->size() > 2 &&
                            std::cmp_equal(hit->index, end->isStart ? curve->size() - 1 : 0);
        return {closes ? Target::Action::Close : Target::Action::Drag,
                hit->position,
                hit->object,
                {},
                hit->index};
    }
    if (const auto onCurve = placeOnCurve(view, pointer.position)) {
        return *onCurve;
    }
    return {Target::Action::Add, penPosition(editor_, view, pointer, end)};
}

std::optional<PenTool::Target> PenTool::placeOnCurve(const View& view, const QPointF& pixel) const {
    const Projector project(view);
    std::optional<Target> nearest;
    double reach = curveReach;
    for (const DisplayObject& object : editor_.display().objects()) {
        const auto path = object.cage ? worldPath(editor_.scene(), object.id) : std::nullopt;
        for (int span = 0; path && span < std::ssize(path->spans()); ++span) {
            if (const auto [t, away] = nearestOn(path->spans()[span], project, pixel);
                away < reach) {
                reach = away;
                nearest =
                    Target{Target::Action::Insert, path->pointAt({span, t}), object.id, {span, t}};
            }
        }
    }
    return nearest;
}

std::unique_ptr<Gesture> PenTool::press(View& view, const Pointer& pointer) {
    firstHandle_ = looseHandle();
    const Target target = targetAt(view, pointer);
    switch (target.action) {
    case Target::Action::Add:
        return std::make_unique<PenGesture>(editor_, view, pointer, firstHandle_);
    case Target::Action::Insert:
        insert(target);
        return nullptr;
    default:
        return pressPoint(target, view, pointer);
    }
}

std::unique_ptr<Gesture> PenTool::pressPoint(const Target& target, const View& view,
                                             const Pointer& pointer) {
    const auto select = [this, target] {
        editor_.document().select({{target.object}, {{target.object, {target.point}}}});
    };
    const auto click = [this, target, select] {
        const std::optional<PenEnd> end = selectedEnd(editor_);
        if (target.action != Target::Action::Close || !end) {
            return select();
        }
        applyOutcome(editor_, tr("Close Curve"),
                     [&end](const Scene& scene) { return withCurveClosed(scene, *end); });
    };
    return std::make_unique<ClickOrDrag>(pointer, click, [this, target, select, &view, pointer] {
        select();
        return std::make_unique<TransformGesture>(
            editor_, view, Gizmo{Operation::Move, target.position}, Constraint(), pointer);
    });
}

void PenTool::insert(const Target& target) {
    applyOutcome(editor_, tr("Insert Point"), [this, &target](const Scene& scene) {
        const Curve curve = *curveIn(scene.at(target.object));
        const CurveEdit edit = withPointInserted(curve, target.place);
        const Outcome outcome = withPointEdit(
            {scene, {.objects = {target.object}}}, target.object,
            {valuesOf(edit.curve), std::vector{static_cast<std::uint32_t>(edit.point)}}, false);
        if (edit.curve.type != curve.type) {
            emit editor_.reported(
                edit.curve.type == CurveType::Nurbs
                    ? tr("It is a NURBS curve now, so that its shape could stay.")
                    : tr("It is a Bézier curve now, so that its shape could stay."));
        }
        return outcome;
    });
}

bool PenTool::hover(const View* view, const Pointer& pointer) {
    hoveredView_ = view;
    const bool had =
        std::exchange(hovered_, view ? std::optional(targetAt(*view, pointer)) : std::nullopt)
            .has_value();
    return had || view;
}

std::optional<Vec3> PenTool::looseHandle() const {
    const std::optional<PenEnd> end = selectedEnd(editor_);
    if (!end) {
        return std::nullopt;
    }
    const Curve curve = *curveIn(editor_.scene().at(end->object));
    return curve.size() == 1 && curve.joint(0) != Continuity::G0 ? firstHandle_ : std::nullopt;
}

void PenTool::draw(const View& view, Overlay& overlay) const {
    if (editor_.document().isInGesture()) {
        return;
    }
    const std::optional<PenEnd> end = selectedEnd(editor_);
    if (const auto handle = looseHandle()) {
        drawLooseHandle(view, end->position, *handle, overlay);
    }
    const auto pixel = hovered_ ? view.project(hovered_->position) : std::nullopt;
    if (!pixel) {
        return;
    }
    const Target::Action action = hovered_->action;
    if (end && (action == Target::Action::Add || action == Target::Action::Close)) {
        drawPreview(view, *end, overlay);
    }
    const double radius = action == Target::Action::Add ? 3.5 : 7;
    overlay.paint({*pixel - QPointF(10, 10), QSizeF(20, 20)}, [&](QPainter& painter) {
        painter.setPen(QPen(theme().hovered, 2));
        painter.drawEllipse(*pixel, radius, radius);
    });
    if (&view == hoveredView_ &&
        (action == Target::Action::Close || action == Target::Action::Insert)) {
        overlay.label(*pixel + QPointF(14, 14),
                      action == Target::Action::Close ? tr("Close") : tr("Insert"), theme().text,
                      withAlpha(theme().window, 0.92));
    }
}

void PenTool::drawPreview(const View& view, const PenEnd& end, Overlay& overlay) const {
    const bool closes = hovered_->action == Target::Action::Close;
    std::optional<Path> path;
    try {
        const Outcome next = closes ? withCurveClosed(editor_.scene(), end)
                                    : withStroke(editor_.scene(), end,
                                                 {hovered_->position, std::nullopt, looseHandle()});
        path = worldPath(next.scene, end.object);
    } catch (const Error&) {
        return;  // A press will say why.
    }
    if (path) {
        const QPolygonF outline =
            outlineOf(end.isStart && !closes ? path->spans().front() : path->spans().back(), view);
        overlay.paint(outline.boundingRect().adjusted(-2, -2, 2, 2), [&](QPainter& painter) {
            painter.setPen(QPen(withAlpha(theme().hovered, 0.8), 1.4, Qt::DashLine));
            painter.drawPolyline(outline);
        });
    }
}

QString PenTool::hint() const {
    if (selectedEnd(editor_)) {
        return tr(
            "Click: corner   Drag: smooth point   Click the other end: close   Del: take back   "
            "Enter: finish");
    }
    return tr(
        "Click or drag: start a curve   Click an end: draw on   Click the curve: insert   Enter: "
        "finish");
}

}  // namespace formwright
