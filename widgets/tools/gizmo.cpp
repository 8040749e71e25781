#include "widgets/tools/gizmo.h"

#include <QPainter>

#include "widgets/interaction/picking.h"

namespace formwright {
namespace {

using enum Constraint::Type;

constexpr double reach = 7;
constexpr int circleSegments = 64;

QPointF onCircle(int step) {
    const double angle = 2 * std::numbers::pi * step / circleSegments;
    return {std::cos(angle), std::sin(angle)};
}

/// Lays handles out around the pivot, in units of the gizmo's radius.
class Layout {
public:
    Layout(const Gizmo& gizmo, const View& view, const QPointF& centre)
        : gizmo_(gizmo),
          project_(view),
          centre_(centre),
          size_(gizmoRadius * view.metresPerPixel(gizmo.pivot)),
          toViewer_(gizmo.axes.transpose() * -view.rayAt(centre).direction) {}

    void addArm(int axis) {
        if (std::abs(toViewer_[axis]) < 0.97) {
            handles.push_back(
                {{Axis, axis}, {at(0.2 * Vec3::Unit(axis)), at(Vec3::Unit(axis))}, false});
        }
    }

    void addSquare(int normal) {
        if (std::abs(toViewer_[normal]) > 0.25) {
            const Vec3 u = Vec3::Unit((normal + 1) % 3);
            const Vec3 v = Vec3::Unit((normal + 2) % 3);
            const auto corner = [&](double a, double b) { return at(a * u + b * v); };
            handles.push_back({{Plane, normal},
                               {corner(0.34, 0.34), corner(0.54, 0.34), corner(0.54, 0.54),
                                corner(0.34, 0.54), corner(0.34, 0.34)},
                               true});
        }
    }

    /// The half that faces the viewer, or all of it when it is seen from above.
    void addRing(int axis) {
        const Vec3 u = Vec3::Unit((axis + 1) % 3);
        const Vec3 v = Vec3::Unit((axis + 2) % 3);
        const double front = std::atan2(toViewer_.dot(v), toViewer_.dot(u));
        const double sweep = radians(std::abs(toViewer_[axis]) > 0.95 ? 360 : 190);
        QPolygonF arc;
        for (int step = 0; step <= circleSegments; ++step) {
            const double angle = front + sweep * (static_cast<double>(step) / circleSegments - 0.5);
            arc += at(0.9 * (std::cos(angle) * u + std::sin(angle) * v));
        }
        handles.push_back({{Axis, axis}, arc, false});
    }

    void addCircle(double radius, bool filled) {
        QPolygonF circle;
        for (int step = 0; step <= circleSegments; ++step) {
            circle += centre_ + radius * gizmoRadius * onCircle(step);
        }
        handles.push_back({{}, circle, filled});
    }

    std::vector<GizmoHandle> handles;

private:
    QPointF at(const Vec3& offset) const {
        return project_(gizmo_.pivot + size_ * (gizmo_.axes * offset)).value_or(centre_);
    }

    const Gizmo& gizmo_;
    Projector project_;
    QPointF centre_;
    double size_;
    Vec3 toViewer_;
};

double distanceTo(const GizmoHandle& handle, const QPointF& pixel) {
    if (handle.filled) {
        return handle.outline.containsPoint(pixel, Qt::OddEvenFill) ? 0 : INFINITY;
    }
    double least = INFINITY;
    for (qsizetype i = 1; i < handle.outline.size(); ++i) {
        const QPointF& a = handle.outline[i - 1];
        const QPointF& b = handle.outline[i];
        least =
            std::min(least, distanceBetween(pixel, a + nearestOnSegment(pixel, a, b) * (b - a)));
    }
    return least;
}

void drawTip(QPainter& painter, const QLineF& arm, Operation operation, const QColor& colour) {
    painter.save();
    painter.translate(arm.p2());
    painter.rotate(-arm.angle());
    painter.setPen(QPen(QColor(0, 0, 0, 70), 1));
    painter.setBrush(colour);
    if (operation == Operation::Move) {
        painter.drawPolygon(QPolygonF{{6, 0}, {-10, 6}, {-10, -6}});
    } else {
        painter.drawRoundedRect(QRectF(-7, -5, 10, 10), 1.5, 1.5);
    }
    painter.restore();
}

void drawHandle(QPainter& painter, const GizmoHandle& handle, Operation operation, bool hovered) {
    const bool free = handle.constraint.type == Free;
    const QColor resting = free ? theme().text : theme().axes[handle.constraint.axis];
    const QColor colour = hovered ? QColor(0xffd84d) : resting;
    const double width = (free || handle.filled ? 1.4 : 2.4) + (hovered ? 0.8 : 0);
    // A dark edge keeps it readable over a surface of any colour.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(
        QPen(QColor(0, 0, 0, 60), width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(handle.outline);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (handle.filled) {
        painter.setBrush(withAlpha(colour, free ? 0.08 : 0.45));
        painter.drawPolygon(handle.outline);
        return;
    }
    painter.drawPolyline(handle.outline);
    if (operation != Operation::Rotate) {
        drawTip(painter, {handle.outline.front(), handle.outline.back()}, operation, colour);
    }
}

}  // namespace

std::optional<Gizmo> gizmoFor(const Editor& editor, Operation operation) {
    const Scene& scene = editor.scene();
    if (operation == Operation::Select) {
        return std::nullopt;
    }
    if (editor.hasSelectedPoints()) {
        return Gizmo{operation, boundsOfPoints(scene, editor.selection()).center()};
    }
    Box origins;
    Gizmo gizmo{operation, Vec3::Zero()};
    for (const ObjectId id : editableObjects(scene, editor.selection())) {
        const auto isFedBy = [id](const ObjectPtr& other) {
            return std::ranges::count(other->allInputs(), id) > 0;
        };
        if (!scene.isShown(id) && std::ranges::none_of(scene.objects(), isFedBy)) {
            continue;
        }
        origins.extend(scene.worldTransform(id).translation());
        if (operation == Operation::Scale) {
            const Object& object = scene.at(id);
            gizmo.axes = scene.worldTransform(object.base()).rotation() *
                         object.transform().rotationMatrix();
        }
    }
    if (origins.isEmpty()) {
        return std::nullopt;
    }
    gizmo.pivot = origins.center();
    return gizmo;
}

std::vector<GizmoHandle> handlesOf(const Gizmo& gizmo, const View& view) {
    const auto centre = view.project(gizmo.pivot);
    if (!centre) {
        return {};
    }
    Layout layout(gizmo, view, *centre);
    if (gizmo.operation == Operation::Rotate) {
        layout.addCircle(1.08, false);
        for (const int axis : {0, 1, 2}) {
            layout.addRing(axis);
        }
        return layout.handles;
    }
    for (const int axis : {0, 1, 2}) {
        layout.addSquare(axis);
    }
    for (const int axis : {0, 1, 2}) {
        layout.addArm(axis);
    }
    layout.addCircle(0.13, true);
    return layout.handles;
}

std::optional<GizmoHit> pickGizmo(const Gizmo& gizmo, const View& view, const QPointF& pixel) {
    std::optional<GizmoHit> nearest;
    for (const GizmoHandle& handle : handlesOf(gizmo, view)) {
        const double away = distanceTo(handle, pixel);
        if (away <= (nearest ? nearest->pixelsAway : reach)) {
            nearest = GizmoHit{handle.constraint, away};
        }
    }
    return nearest;
}

void drawGizmo(const Gizmo& gizmo, const View& view, const std::optional<Constraint>& hovered,
               Overlay& overlay) {
    const std::vector<GizmoHandle> handles = handlesOf(gizmo, view);
    QRectF area;
    for (const GizmoHandle& handle : handles) {
        area |= handle.outline.boundingRect().adjusted(-12, -12, 12, 12);
    }
    overlay.paint(area, [&](QPainter& painter) {
        for (const GizmoHandle& handle : handles) {
            drawHandle(painter, handle, gizmo.operation, handle.constraint == hovered);
        }
    });
}

}  // namespace formwright
