#pragma once

#include "widgets/interaction/editor.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

/// Selects the control points inside a rectangle, or else the objects that it touches. Shift adds
/// them to the selection, and Ctrl takes them out of it.
class BoxSelect : public Gesture {
public:
    BoxSelect(Editor& editor, const View& view, const Pointer& start)
        : editor_(editor), view_(view), start_(start.position), pointer_(start) {}

    void move(const Pointer& pointer) override { pointer_ = pointer; }
    void finish() override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

protected:
    QRectF box() const;

    Editor& editor_;
    const View& view_;
    QPointF start_;
    Pointer pointer_;
};

}  // namespace formwright
