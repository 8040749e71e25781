#pragma once

#include <optional>

#include "widgets/interaction/editor.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

/// A tool that draws round the pointer, and has commands for what lies under it.
class PointingTool : public Tool {
public:
    explicit PointingTool(Editor& editor) : editor_(editor) {}

    bool hover(const View* view, const Pointer& pointer) override {
        const bool isThere = view != nullptr || editor_.document().isInGesture();
        pixel_ = isThere ? std::optional(pointer.position) : std::nullopt;
        return true;
    }

    void follow(const Pointer& pointer) override { pixel_ = pointer.position; }

protected:
    /// Nothing unless the pointer is over that view.
    std::optional<QPointF> pointerIn(const View& view) const {
        return &view == &editor_.views().active() ? pixel_ : std::nullopt;
    }

    Editor& editor_;

private:
    std::optional<QPointF> pixel_;
};

}  // namespace formwright
