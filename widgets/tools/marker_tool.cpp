#include "widgets/tools/marker_tool.h"

#include <QPainter>
#include <deque>

#include "model/scene/address.h"
#include "widgets/interaction/picking.h"
#include "widgets/tools/edit_gesture.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr double centreReach = 10;
constexpr double rimReach = 5;

/// A marker of the active object, as one view shows it.
struct ShownMarker {
    const Marker* marker;
    Vec3 centre;  ///< In the world.
    QPointF pixel;
    double pixelsPerUnit;  ///< Of the object's own space.
    double radius;         ///< In pixels.
};

std::vector<const Marker*> activeMarkers(const Editor& editor) {
    const Object* object = editor.activeObject();
    std::vector<const Marker*> markers;
    if (object && object->kind && !editor.scene().isLocked(object->id)) {
        for (const Marker& marker : object->kind->markers) {
            if (const auto& applies = object->describe(marker.centre)->applies;
                !applies || applies(object->parameters)) {
                markers.push_back(&marker);
            }
        }
    }
    return markers;
}

std::vector<ShownMarker> shownMarkers(const Editor& editor, const View& view) {
    std::vector<ShownMarker> shown;
    for (const Marker* marker : activeMarkers(editor)) {
        const Object& object = editor.scene().at(editor.selection().active());
        const Affine toWorld = editor.scene().worldTransform(object.id);
        const Vec3 centre = toWorld * object.parameters.get<Vec3>(marker->centre);
        if (const std::optional<QPointF> pixel = view.project(centre);
            pixel && !isSingular(toWorld)) {
            const double scale =
                toWorld.linear().colwise().norm().mean() / view.metresPerPixel(centre);
            shown.push_back({marker, centre, *pixel, scale,
                             scale * object.parameters.get<double>(marker->radius)});
        }
    }
    return shown;
}

using ValueAt = std::function<Value(const QPointF& pixel)>;

/// Sets one parameter of the active object from the pointer.
std::unique_ptr<Gesture> valueGesture(Editor& editor, const QString& name, const std::string& key,
                                      const ValueAt& valueAt) {
    const Address address{editor.selection().active(), key};
    return editGesture(editor, name,
                       [address, valueAt](const Scene& start, const Pointer& pointer) {
                           return withValue(start, address, valueAt(pointer.position));
                       });
}

/// It slides over the surface that the object was made from, and past that keeps its depth.
ValueAt centreFollowing(const Editor& editor, const View& view, const Vec3& start) {
    const Object& object = editor.scene().at(editor.selection().active());
    const Affine toWorld = editor.scene().worldTransform(object.id);
    auto rays = std::make_shared<std::deque<RayIndex>>();
    if (const Output* source = editor.outputOf(object.base())) {
        for (const Mesh* mesh : source->all<Mesh>()) {
            rays->emplace_back(*mesh);
        }
    }
    return [view, start, toWorld, rays](const QPointF& pixel) {
        const Ray ray = inSpaceOf(toWorld, view.rayAt(pixel));
        double nearest = INFINITY;
        for (const RayIndex& index : *rays) {
            nearest = std::min(nearest, index.firstHit(ray).value_or(INFINITY));
        }
        return Vec3(std::isinf(nearest) ? toWorld.inverse() * view.pointAt(pixel, start)
                                        : ray.at(nearest));
    };
}

}  // namespace

bool MarkerTool::isNeeded(const Editor& editor) {
    return editor.settings().tool == ToolMode::Handles && !activeMarkers(editor).empty();
}

std::unique_ptr<Gesture> MarkerTool::press(View& view, const Pointer& pointer) {
    for (const ShownMarker& shown : shownMarkers(editor_, view)) {
        const QString name = tr("Move %1").arg(translated(shown.marker->label));
        const double away = distanceBetween(shown.pixel, pointer.position);
        if (away < centreReach) {
            return valueGesture(editor_, name, shown.marker->centre,
                                centreFollowing(editor_, view, shown.centre));
        }
        if (std::abs(away - shown.radius) < rimReach) {
            return valueGesture(editor_, name, shown.marker->radius, [shown](const QPointF& pixel) {
                return std::max(distanceBetween(shown.pixel, pixel), centreReach) /
                       shown.pixelsPerUnit;
            });
        }
    }
    return HandleTool::press(view, pointer);
}

void MarkerTool::draw(const View& view, Overlay& overlay) const {
    HandleTool::draw(view, overlay);
    QPointF labelStep(12, 6);
    for (const ShownMarker& shown : shownMarkers(editor_, view)) {
        const double reach = std::max(shown.radius, 8.0) + 2;
        overlay.paint(QRectF(shown.pixel - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)),
                      [&](QPainter& painter) {
                          painter.setPen(QPen(theme().selected, 1.4, Qt::DashLine));
                          painter.drawEllipse(shown.pixel, shown.radius, shown.radius);
                          painter.setPen(QPen(QColor(0, 0, 0, 160), 1.2));
                          painter.setBrush(theme().selected);
                          painter.drawEllipse(shown.pixel, 6, 6);
                      });
        overlay.label(shown.pixel + labelStep, translated(shown.marker->label), theme().text,
                      withAlpha(theme().window, 0.85));
        labelStep.ry() += 24;
    }
}

QString MarkerTool::hint() const {
    return tr("Drag the dot: move it over the surface   Drag its ring: change its reach");
}

}  // namespace formwright
