#pragma once

#include "widgets/crawl/crawl_target.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

using CrawlTargetPtr = std::shared_ptr<const CrawlTarget>;

// Each is one undo step.

/// Adds a mark of the current task, which follows the pointer until it is let go.
std::unique_ptr<Gesture> placeMark(Editor& editor, const CrawlTargetPtr& target, const View& view,
                                   const Pointer& press);

/// `offset` is from the pointer to the mark, in pixels.
std::unique_ptr<Gesture> dragMark(Editor& editor, const CrawlTargetPtr& target, const View& view,
                                  const CrawlMark& mark, const QPointF& offset);

std::unique_ptr<Gesture> resizeObstacle(Editor& editor, const CrawlTargetPtr& target,
                                        const View& view, std::size_t index,
                                        const CrawlTarget::Spot& centre);

/// Into the region of the current task. With Ctrl it erases.
std::unique_ptr<Gesture> paintRegion(Editor& editor, const CrawlTargetPtr& target, const View& view,
                                     const Pointer& press);

void deleteMark(Editor& editor, ObjectId crawl, const CrawlMark& mark);

}  // namespace formwright
