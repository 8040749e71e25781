#pragma once

#include <QPolygonF>
#include <optional>
#include <vector>

#include "widgets/interaction/editor.h"

namespace formwright {

/// Which of a gizmo's axes a change may use.
struct Constraint {
    enum class Type { Free, Axis, Plane };

    Type type = Type::Free;
    int axis = 0;  ///< The axis, or the one that the plane leaves out.

    bool allows(int other) const {
        return type == Type::Free || (type == Type::Axis) == (other == axis);
    }

    bool operator==(const Constraint&) const = default;
};

struct Gizmo {
    Operation operation;
    Vec3 pivot;
    Eigen::Matrix3d axes = Eigen::Matrix3d::Identity();
};

/// The length of a gizmo's arms on the screen, in pixels, however far away it is.
inline constexpr double gizmoRadius = 84;

/// One part of a gizmo that can be dragged, as it lies on the screen.
struct GizmoHandle {
    Constraint constraint;
    QPolygonF outline;
    bool filled;
};

struct GizmoHit {
    Constraint constraint;
    double pixelsAway;
};

/// The gizmo for an operation on the selection, if any of that can be changed. It sits at the
/// middle of the selected points or origins. Objects scale along the active one's own axes,
/// because any other would shear them; all else uses the world's.
std::optional<Gizmo> gizmoFor(const Editor& editor, Operation operation);

/// Leaves out what points at the viewer or is seen edge on.
std::vector<GizmoHandle> handlesOf(const Gizmo& gizmo, const View& view);

std::optional<GizmoHit> pickGizmo(const Gizmo& gizmo, const View& view, const QPointF& pixel);

void drawGizmo(const Gizmo& gizmo, const View& view, const std::optional<Constraint>& hovered,
               Overlay& overlay);

}  // namespace formwright
