#pragma once

#include "widgets/tools/handle_tool.h"

namespace formwright {

/// The handle tool, for an object with markers: their centres and their rims can be dragged too.
class MarkerTool : public HandleTool {
public:
    using HandleTool::HandleTool;

    /// Whether the active object has any that apply.
    static bool isNeeded(const Editor& editor);

    std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) override;
    void draw(const View& view, Overlay& overlay) const override;
    QString hint() const override;
};

}  // namespace formwright
