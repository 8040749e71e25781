#pragma once

#include "widgets/cracks/surface_view.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

/// Draws and edits a crack pattern on the model.
class CrackTool : public Tool {
public:
    explicit CrackTool(Editor& editor) : editor_(editor) {}

    std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) override;
    bool hover(const View* view, const Pointer& pointer) override;
    void draw(const View& view, Overlay& overlay) const override;
    QString hint() const override;

private:
    /// The anchor of the selected node, or else the first.
    std::uint32_t anchorInHand(const SurfaceView& shown) const;

    Editor& editor_;
    const View* hoveredView_ = nullptr;
    QPointF pointer_;
};

/// Takes the tool up. An active object that has no cracks yet gets a blank pattern.
void takeUpCrackTool(Editor& editor);

}  // namespace formwright
