#include "widgets/tools/sun_tool.h"

#include <QPainter>

#include "model/kinds/nature/sun.h"
#include "model/scene/address.h"
#include "widgets/interaction/picking.h"
#include "widgets/tools/edit_gesture.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr double dialRadius = 44;
constexpr double sunRadius = 7;

/// The dial goes on past its rim to this height, in degrees.
constexpr double lowestSun = -20;
constexpr double reach = dialRadius * (1 - lowestSun / 90) + sunRadius;

/// The bearing that the view faces, in the active object's space.
double facing(const Editor& editor, const View& view) {
    const Vec3 right =
        editor.scene().worldTransform(editor.activeObject()->id).linear().transpose() *
        view.camera.axes().col(0);
    return degrees(std::atan2(right.z(), right.x()));
}

DragEdit movingSun(const Editor& editor, const View& view) {
    return [id = editor.activeObject()->id, centre = SunTool::dialOf(view).center(),
            ahead = facing(editor, view)](const Scene& start, const Pointer& pointer) {
        const QPointF offset = pointer.position - centre;
        const double bearing = ahead + degrees(std::atan2(offset.x(), -offset.y()));
        const double height = 90 * (1 - distanceBetween(pointer.position, centre) / dialRadius);
        const Scene turned =
            withValue(start, {id, sunBearingKey}, std::round(std::remainder(bearing, 360)));
        return withValue(turned, {id, sunHeightKey}, std::round(std::max(height, lowestSun)));
    };
}

}  // namespace

bool SunTool::isNeeded(const Editor& editor) {
    const Object* object = editor.activeObject();
    if (editor.settings().tool != ToolMode::Handles || !object || !object->kind ||
        !object->kind->hasSun || editor.scene().isLocked(object->id)) {
        return false;
    }
    const auto& applies = object->describe(sunBearingKey)->applies;
    return !applies || applies(object->parameters);
}

QRectF SunTool::dialOf(const View& view) {
    const QPointF centre = QRectF(view.rect).bottomRight() - QPointF(reach + 6, reach + 6);
    return {centre - QPointF(dialRadius, dialRadius), QSizeF(2 * dialRadius, 2 * dialRadius)};
}

std::unique_ptr<Gesture> SunTool::press(View& view, const Pointer& pointer) {
    if (distanceBetween(pointer.position, dialOf(view).center()) > reach) {
        return HandleTool::press(view, pointer);
    }
    auto gesture = editGesture(editor_, tr("Move the Sun"), movingSun(editor_, view));
    gesture->move(pointer);
    return gesture;
}

void SunTool::draw(const View& view, Overlay& overlay) const {
    HandleTool::draw(view, overlay);
    const Values& values = editor_.activeObject()->parameters;
    const double turn = radians(values.get<double>(sunBearingKey) - facing(editor_, view));
    const double away =
        dialRadius * (1 - std::max(values.get<double>(sunHeightKey), lowestSun) / 90);
    const QRectF dial = dialOf(view);
    const QPointF sun = dial.center() + away * QPointF(std::sin(turn), -std::cos(turn));
    const double margin = reach - dialRadius + 2;
    overlay.paint(dial.adjusted(-margin, -margin, margin, margin), [&](QPainter& painter) {
        painter.setPen(QPen(withAlpha(theme().text, 0.6), 1.2));
        painter.setBrush(withAlpha(theme().window, 0.7));
        painter.drawEllipse(dial);
        painter.setPen(theme().dimText);
        painter.drawText(dial, Qt::AlignCenter, tr("Sun"));
        painter.setPen(QPen(QColor(0, 0, 0, 160), 1.2));
        painter.setBrush(QColor(255, 214, 92));
        painter.drawEllipse(sun, sunRadius, sunRadius);
    });
}

QString SunTool::hint() const {
    return tr("Drag in the dial: move the sun") + "   " + HandleTool::hint();
}

}  // namespace formwright
