#pragma once

#include "widgets/interaction/gesture.h"
#include "widgets/sculpt/aiming.h"

namespace formwright {

/// What a press on a canvas starts from.
struct SculptPress {
    Editor& editor;
    const View& view;
    Canvas canvas;
    Brush brush;
    Pointer pointer;
};

/// A drag that changes a volume, as one undo step. It aims at the volume as it was at the press,
/// so that what it adds never draws it toward the viewer.
class VolumeGesture : public Gesture {
public:
    void finish() override { transaction_->commit(); }

protected:
    VolumeGesture(const SculptPress& press, const QString& name);

    /// Shows what `make` returns. If that throws, the user is told, and the last result stays.
    void show(const std::function<Volume()>& make, const std::optional<Volume>& selected = {});

    const SculptPress press_;

private:
    std::unique_ptr<Transaction> transaction_;
    Selection selection_;
    ObjectId object_;
    Scene scene_;  ///< Has the object, even if that is new.
};

void drawBesidePointer(const QPointF& pixel, const QString& text, Overlay& overlay);

/// The name of an undo step that adds, erases or paints.
QString nameOf(BrushEffect effect);

}  // namespace formwright
