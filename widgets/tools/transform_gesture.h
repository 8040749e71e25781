#pragma once

#include <memory>

#include "widgets/interaction/gesture.h"
#include "widgets/tools/drag_mapping.h"

namespace formwright {

/// Moves, rotates or scales the selected control points, or else the selected objects, as one
/// undo step. X, Y and Z constrain it, and typed numbers take the place of the pointer.
class TransformGesture : public Gesture {
public:
    TransformGesture(Editor& editor, const View& view, const Gizmo& gizmo,
                     const Constraint& constraint, const Pointer& start);

    void move(const Pointer& pointer) override;
    void finish() override { transaction_->commit(); }
    void key(const Key& key) override;
    void wheel(double factor) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    void update();
    Change currentChange();
    void drawGuide(int axis, Overlay& overlay) const;

    Editor& editor_;
    DragFrame frame_;
    Selection selection_;
    bool movesPoints_;
    std::unique_ptr<Transaction> transaction_;
    std::unique_ptr<DragMapping> mapping_;
    Constraint constraint_;
    Pointer pointer_;
    QString typed_;
    Change change_;
};

/// The step that moves snap to in this view.
double snapStepFor(const EditorSettings& settings, const View& view);

}  // namespace formwright
