#pragma once

#include "widgets/sculpt/volume_gesture.h"

namespace formwright {

/// A box between the faces at the two ends of a drag. The wheel makes it taller.
class DraggedBox {
public:
    DraggedBox(const SculptPress& press, const Aim& start, BrushEffect effect);

    void move(const Pointer& pointer);
    void wheel(double factor);

    CellBox cells() const;

    /// Writes its size beside the pointer.
    void drawSize(Overlay& overlay) const;

private:
    SculptPress press_;
    BrushEffect effect_;
    Aim start_;
    Aim end_;
    QPointF pixel_;
    int extraLayers_ = 0;
};

std::unique_ptr<Gesture> startBox(const SculptPress& press, const Aim& start);
std::unique_ptr<Gesture> startLine(const SculptPress& press, const Aim& start);

/// `face` is the mask of the face that `start` is on.
std::unique_ptr<Gesture> startExtruding(const SculptPress& press, const Aim& start,
                                        const Volume& face);

}  // namespace formwright
