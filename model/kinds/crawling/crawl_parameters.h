#pragma once

#include "geometry/crawling/ground.h"
#include "model/scene/parameter.h"

namespace formwright {

std::vector<Parameter> crawlParameters();

/// The lengths that follow the size of the body where their parameters are 0.
struct CrawlSizes {
    CrawlSizes(const Values& values, const Ground& ground);

    double clearance;
    double speed;
    double crawler;
    double radius;
};

/// Scattered starts are used if some are painted for, or if none are placed.
bool scattersStarts(const Values& values);

/// With the scattered ones.
std::size_t startCountOf(const Values& values);

}  // namespace formwright
