#pragma once

#include "widgets/crawl/crawl_gestures.h"
#include "widgets/tools/pointing_tool.h"

namespace formwright {

/// Places, drags and deletes the goals, starts and obstacles of a crawl, and paints its regions.
class CrawlTool : public PointingTool {
public:
    using PointingTool::PointingTool;

    std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) override;
    void draw(const View& view, Overlay& overlay) const override;
    QString hint() const override;

    void deleteMarkUnderPointer();

private:
    struct ShownMark {
        CrawlMark mark;
        CrawlTarget::Spot spot;
        QPointF pixel;
        double radius;  ///< In pixels. 0 unless it is an obstacle.
    };

    const CrawlTargetPtr& target() const;
    std::vector<ShownMark> shownMarks(const View& view) const;
    std::optional<ShownMark> markAt(const View& view, const QPointF& pixel) const;

    mutable CrawlTargetPtr target_;
};

/// Switches to the tool. If the active object is a plain mesh, its crawl is selected or added.
void takeUpCrawlTool(Editor& editor);

}  // namespace formwright
