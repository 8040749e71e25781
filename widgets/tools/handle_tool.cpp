#include "widgets/tools/handle_tool.h"

#include <QPainter>

#include "widgets/tools/box_select.h"
#include "widgets/tools/outlines.h"
#include "widgets/tools/transform_gesture.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// A point this close to the pointer is meant, even where a gizmo's arm passes over it.
constexpr double squarelyOn = 3;

/// The object itself if it has control points, or else the nearest first input that has.
const Object* shapedBy(const Scene& scene, const Object& object) {
    if (object.hasHandles()) {
        return &object;
    }
    const bool hasInput = object.kind && object.kind->needsInput() &&
                          object.inputs.contains(object.kind->inputs[0].key);
    return hasInput ? shapedBy(scene, scene.at(object.inputs.at(object.kind->inputs[0].key)[0]))
                    : nullptr;
}

}  // namespace

HandleTool::Target HandleTool::targetAt(const View& view, const QPointF& pixel) const {
    const Operation operation = editor_.settings().operation;
    const auto gizmo = gizmoFor(editor_, operation);
    const auto handle = gizmo ? pickGizmo(*gizmo, view, pixel) : std::nullopt;
    const auto point = pickPoint(editor_.display(), view, pixel);
    const bool centreScales =
        handle && handle->constraint == Constraint() && operation == Operation::Scale;
    const bool gizmoYields = !handle || !editor_.hasSelectedPoints();
    if (point && (gizmoYields || (point->pixelsAway <= squarelyOn && !centreScales))) {
        return {.point = point};
    }
    if (handle) {
        return {.gizmo = handle->constraint};
    }
    const auto surface = pickSurface(editor_.display(), view, pixel);
    return {.object = surface ? surface->object : ObjectId::None};
}

std::unique_ptr<Gesture> HandleTool::press(View& view, const Pointer& pointer) {
    const Target target = targetAt(view, pointer.position);
    const auto onClick = [this, &view, target, pointer] {
        // A click on a gizmo moves nothing, so it goes to the point under it.
        const auto point =
            target.gizmo ? pickPoint(editor_.display(), view, pointer.position) : target.point;
        click(point ? Target{.point = point} : target, pointer);
        editor_.explain(target.object, view.rayAt(pointer.position));
    };
    return std::make_unique<ClickOrDrag>(
        pointer, onClick, [this, &view, target, pointer] { return drag(target, view, pointer); });
}

void HandleTool::click(const Target& target, const Pointer& pointer) {
    const bool toggles = pointer.has(Qt::ShiftModifier) || pointer.has(Qt::ControlModifier);
    if (target.point) {
        clickPoint(*target.point, toggles);
    } else if (!target.gizmo) {
        clickObject(target.object, toggles);
    }
}

void HandleTool::clickPoint(const PointHit& hit, bool toggles) {
    Selection selection = editor_.selection();
    if (!selection.contains(hit.object) || !editor_.display().find(hit.object)) {
        return;
    }
    const bool removes = toggles && selection.contains(hit.object, hit.index);
    if (!toggles) {
        selection.points.clear();
    }
    for (const auto& [id, indices] : coincidentPoints(editor_.display(), hit).points) {
        removes ? selection.removePoints(id, indices) : selection.addPoints(id, indices);
    }
    editor_.document().select(selection);
}

void HandleTool::clickObject(ObjectId id, bool toggles) {
    Selection selection = editor_.selection();
    if (toggles) {
        selection.contains(id) ? selection.remove(id) : selection.add(id);
    } else if (!selection.points.empty() && (id == ObjectId::None || selection.contains(id))) {
        selection.points.clear();
    } else {
        selection = {.objects = {id}};
    }
    editor_.document().select(selection);
}

std::unique_ptr<Gesture> HandleTool::drag(const Target& target, const View& view,
                                          const Pointer& pointer) {
    const Operation operation = editor_.settings().operation;
    std::optional<Gizmo> gizmo;
    if (target.point) {
        if (!editor_.selection().contains(target.point->object, target.point->index)) {
            clickPoint(*target.point, pointer.has(Qt::ShiftModifier));
        }
        gizmo = Gizmo{Operation::Move, target.point->position};
    } else if (target.gizmo || (operation == Operation::Move && !editor_.isEditingPoints() &&
                                editor_.selection().contains(target.object))) {
        gizmo = gizmoFor(editor_, operation);
    }
    if (!gizmo) {
        return std::make_unique<BoxSelect>(editor_, view, pointer);
    }
    return std::make_unique<TransformGesture>(editor_, view, *gizmo,
                                              target.gizmo.value_or(Constraint()), pointer);
}

void HandleTool::doubleClick(View& view, const Pointer& pointer) {
    const Object* object = editor_.scene().find(targetAt(view, pointer.position).object);
    if (const Object* shaping = object ? shapedBy(editor_.scene(), *object) : nullptr) {
        editor_.document().select({.objects = {shaping->id}});
        editor_.set(&EditorSettings::editPoints, true);
    }
}

std::unique_ptr<Gesture> HandleTool::grab(View& view, const Pointer& pointer) {
    const Operation operation = editor_.settings().operation;
    const auto gizmo =
        gizmoFor(editor_, operation == Operation::Select ? Operation::Move : operation);
    return gizmo ? std::make_unique<TransformGesture>(editor_, view, *gizmo, Constraint(), pointer)
                 : nullptr;
}

bool HandleTool::hover(const View* view, const Pointer& pointer) {
    const Target before =
        std::exchange(hovered_, view ? targetAt(*view, pointer.position) : Target());
    hoveredView_ = view;
    const auto placeOf = [](const Target& target) {
        return target.point ? std::optional(target.point->position) : std::nullopt;
    };
    return before.gizmo != hovered_.gizmo || before.object != hovered_.object ||
           placeOf(before) != placeOf(hovered_);
}

void HandleTool::draw(const View& view, Overlay& overlay) const {
    if (editor_.document().isInGesture() && editor_.hasSelectedPoints()) {
        return;
    }
    if (const ExplainedFace* face = editor_.explained()) {
        drawOutline(overlay, view, editor_.display().find(face->object)->toWorld,
                    face->explanation.outline, theme().hovered);
    }
    if (const auto gizmo = gizmoFor(editor_, editor_.settings().operation)) {
        drawGizmo(*gizmo, view, &view == hoveredView_ ? hovered_.gizmo : std::nullopt, overlay);
    }
    const bool overPoint = hovered_.point && editor_.isEditingPoints();
    if (const auto pixel = overPoint ? view.project(hovered_.point->position) : std::nullopt) {
        overlay.paint({*pixel - QPointF(10, 10), QSizeF(20, 20)}, [&](QPainter& painter) {
            painter.setPen(QPen(QColor(0, 0, 0, 90), 4));
            painter.drawEllipse(*pixel, 7, 7);
            painter.setPen(QPen(theme().hovered, 2));
            painter.drawEllipse(*pixel, 7, 7);
        });
    }
}

QString HandleTool::hint() const {
    if (editor_.isEditingPoints()) {
        return tr(
            "Drag a point: move it   Drag elsewhere: box select   Shift+click: add   "
            "Tab: whole objects");
    }
    const Object* active = editor_.activeObject();
    QString common = tr("Click: select   Shift+click: add   W, E, R: move, rotate, scale");
    const Object* shaping = active ? shapedBy(editor_.scene(), *active) : nullptr;
    if (!shaping) {
        return common;
    }
    return shaping == active ? tr("%1   Tab: control points").arg(common)
                             : tr("%1   Double-click: edit its input").arg(common);
}

}  // namespace formwright
