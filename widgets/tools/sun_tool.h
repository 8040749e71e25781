#pragma once

#include "widgets/tools/handle_tool.h"

namespace formwright {

/// The handle tool, for an object with a sun. A dial in the corner shows the sky from above, with
/// the way that the view faces at the top, and the sun can be dragged in it.
class SunTool : public HandleTool {
public:
    using HandleTool::HandleTool;

    static bool isNeeded(const Editor& editor);

    /// The middle is the zenith, and the rim the horizon.
    static QRectF dialOf(const View& view);

    std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) override;
    void draw(const View& view, Overlay& overlay) const override;
    QString hint() const override;
};

}  // namespace formwright
