#pragma once

#include <memory>
#include <span>

#include "widgets/tools/gizmo.h"

namespace formwright {

/// What a drag works from.
struct DragFrame {
    View view;
    Gizmo gizmo;
    QPointF start;
    double gridStep;
};

struct Change {
    Affine transform = Affine::Identity();  ///< In world space.
    QString readout;
};

/// Turns the pointer's travel, or typed numbers, into a move, a rotation or a scaling.
class DragMapping {
public:
    static std::unique_ptr<DragMapping> make(const DragFrame& frame);

    virtual ~DragMapping() = default;

    virtual Change fromPointer(const QPointF& pixel, const Constraint& constraint, bool snap) = 0;

    /// There is at least one number.
    virtual Change fromNumbers(std::span<const double> numbers, const Constraint& constraint) = 0;
};

}  // namespace formwright
