#include "widgets/tools/transform_gesture.h"

#include <QPainter>

#include "model/document/point_editing.h"
#include "widgets/fields/numbers.h"
#include "widgets/interaction/picking.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

QString stepName(Operation operation, int points) {
    switch (operation) {
    case Operation::Rotate:
        return points > 0 ? tr("Rotate Points") : tr("Rotate");
    case Operation::Scale:
        return points > 0 ? tr("Scale Points") : tr("Scale");
    default:
        return points == 0 ? tr("Move") : points == 1 ? tr("Move Point") : tr("Move Points");
    }
}

}  // namespace

double snapStepFor(const EditorSettings& settings, const View& view) {
    return settings.snapStep > 0 ? settings.snapStep : gridStep(view);
}

TransformGesture::TransformGesture(Editor& editor, const View& view, const Gizmo& gizmo,
                                   const Constraint& constraint, const Pointer& start)
    : editor_(editor),
      frame_{view, gizmo, start.position, snapStepFor(editor.settings(), view)},
      selection_(editor.selection()),
      movesPoints_(editor.hasSelectedPoints()),
      transaction_(editor.document().begin(
          stepName(gizmo.operation, movesPoints_ ? selection_.pointCount() : 0))),
      mapping_(DragMapping::make(frame_)),
      constraint_(constraint),
      pointer_(start) {
    change_.readout = mapping_->fromPointer(start.position, constraint, false).readout;
}

void TransformGesture::move(const Pointer& pointer) {
    pointer_ = pointer;
    update();
}

void TransformGesture::key(const Key& key) {
    if (key.code >= Qt::Key_X && key.code <= Qt::Key_Z && !(key.modifiers & Qt::ControlModifier)) {
        const bool plane = key.modifiers.testFlag(Qt::ShiftModifier);
        const Constraint asked{plane ? Constraint::Type::Plane : Constraint::Type::Axis,
                               key.code - Qt::Key_X};
        constraint_ = asked == constraint_ ? Constraint() : asked;
    } else if (key.code == Qt::Key_Backspace) {
        typed_.chop(1);
    } else if (key.code == Qt::Key_Tab || key.code == Qt::Key_Space) {
        typed_ += typed_.isEmpty() ? "0 " : " ";
    } else if (key.text.size() == 1 && QStringLiteral("0123456789.,+-*/()").contains(key.text)) {
        typed_ += key.text;
    } else {
        return;
    }
    update();
}

void TransformGesture::wheel(double factor) {
    if (PointEditing editing = editor_.settings().pointEditing; movesPoints_ && editing.soft) {
        editing.softRadius = std::clamp(editing.softRadius / factor, 1e-6, 1e9);
        editor_.set(&EditorSettings::pointEditing, editing);
        update();
    }
}

Change TransformGesture::currentChange() {
    if (typed_.isEmpty()) {
        const bool snap = editor_.settings().snap != pointer_.has(Qt::ControlModifier);
        Change change = mapping_->fromPointer(pointer_.position, constraint_, snap);
        if (pointer_.position == frame_.start && !snap) {
            change.transform.setIdentity();  // Rounding must not turn no movement into an edit.
        }
        return change;
    }
    std::vector<double> numbers;
    for (const QString& word : typed_.split(u' ', Qt::SkipEmptyParts)) {
        const std::optional<double> number = evaluateArithmetic(word);
        if (!number) {
            return {Affine::Identity(), typed_ + u'▏'};
        }
        numbers.push_back(*number);
    }
    Change change = mapping_->fromNumbers(numbers, constraint_);
    change.readout = typed_ + u'▏' + "   " + change.readout;
    return change;
}

void TransformGesture::update() {
    change_ = currentChange();
    const Scene& start = transaction_->start();
    try {
        transaction_->preview(
            movesPoints_
                ? dragPoints(start, selection_, change_.transform, editor_.settings().pointEditing)
                : transformObjects(start, editableObjects(start, selection_), change_.transform));
    } catch (const Error& error) {
        change_.readout = asSentence(error.reason());
    }
}

void TransformGesture::draw(Overlay& overlay) const {
    const bool rotates = frame_.gizmo.operation == Operation::Rotate;
    for (const int axis : {0, 1, 2}) {
        const bool used = rotates ? axis == constraint_.axis : constraint_.allows(axis);
        if (constraint_.type != Constraint::Type::Free && used) {
            drawGuide(axis, overlay);
        }
    }
    overlay.label(pointer_.position + QPointF(20, 20), change_.readout, theme().text,
                  withAlpha(theme().window, 0.92));
}

void TransformGesture::drawGuide(int axis, Overlay& overlay) const {
    constexpr double halfLength = 240;
    const View& view = frame_.view;
    const Vec3 pivot = change_.transform * frame_.gizmo.pivot;
    const auto centre = view.project(pivot);
    const auto ahead =
        view.project(pivot + view.metresPerPixel(pivot) * frame_.gizmo.axes.col(axis));
    if (!centre || !ahead || distanceBetween(*centre, *ahead) < 0.02) {
        return;
    }
    const QPointF arm = (*ahead - *centre) * halfLength / distanceBetween(*centre, *ahead);
    const QRectF area = QRectF(*centre - arm, *centre + arm).normalized().adjusted(-2, -2, 2, 2);
    overlay.paint(area, [&](QPainter& painter) {
        const QColor colour = theme().axes[axis];
        QLinearGradient fade(*centre - arm, *centre + arm);
        fade.setStops(
            {{0, withAlpha(colour, 0)}, {0.3, colour}, {0.7, colour}, {1, withAlpha(colour, 0)}});
        painter.setPen(QPen(fade, 1.6));
        painter.drawLine(*centre - arm, *centre + arm);
    });
}

QString TransformGesture::hint() const {
    const QString keys =
        tr("X, Y, Z: axis   Shift+X, Y, Z: plane   Ctrl: %1   Type a value   Enter: accept   "
           "Esc: cancel")
            .arg(editor_.settings().snap ? tr("no snapping") : tr("snap"));
    return movesPoints_ && editor_.settings().pointEditing.soft
               ? tr("Wheel: soft radius   %1").arg(keys)
               : keys;
}

}  // namespace formwright
