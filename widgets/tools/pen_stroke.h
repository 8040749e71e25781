#pragma once

#include "geometry/curves/curve_edits.h"
#include "model/document/point_editing.h"
#include "widgets/interaction/editor.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

/// The end of an open curve that the pen draws on from.
struct PenEnd {
    ObjectId object;
    bool isStart;
    Vec3 position;  ///< In the world.
};

/// The end that is the one selected point, if it is one.
std::optional<PenEnd> selectedEnd(const Editor& editor);

/// Where in the world the pen is: level with `previous` on the ground, or in the plane of a view
/// that looks along the ground or an axis.
Vec3 penPosition(const Editor& editor, const View& view, const Pointer& pointer,
                 const std::optional<PenEnd>& previous);

/// The scene after a stroke given in world space, with the new end selected. With no end to draw
/// on from, it starts a new curve.
Outcome withStroke(const Scene& scene, const std::optional<PenEnd>& from, const PenStroke& stroke);

Outcome withCurveClosed(const Scene& scene, const PenEnd& from);

/// One press of the pen. It sets a point down at once, and dragging pulls out its handles.
class PenGesture : public Gesture {
public:
    /// `handle` is the one that leaves a curve's only point, which has no place in the curve until
    /// there is a second. The gesture reads it, and sets it when it finishes.
    PenGesture(Editor& editor, const View& view, const Pointer& start, std::optional<Vec3>& handle);

    ~PenGesture() override;

    void move(const Pointer& pointer) override;
    void finish() override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    void update();

    Editor& editor_;
    View view_;
    QPointF start_;
    Selection selection_;  ///< From before the press.
    std::optional<PenEnd> from_;
    PenStroke stroke_;
    std::optional<Vec3>& pendingHandle_;
    std::unique_ptr<Transaction> transaction_;
};

/// The line from a point to a handle that is not part of the curve yet.
void drawLooseHandle(const View& view, const Vec3& point, const Vec3& handle, Overlay& overlay);

}  // namespace formwright
