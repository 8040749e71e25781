#pragma once

#include "geometry/crawling/ground.h"
#include "model/scene/object.h"

namespace formwright {

/// Whether it has goals, starts and obstacles for a tool to place.
bool isCrawl(const Object& object);

/// The Output::workings of a crawl: what its tool needs to go between the screen and the rest pose.
struct CrawlLayout {
    std::shared_ptr<const Ground> ground;
    std::shared_ptr<const GroundPose> pose;
};

}  // namespace formwright
