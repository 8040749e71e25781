#pragma once

#include "geometry/core/instances.h"
#include "geometry/crawling/pacing.h"

namespace formwright {

inline constexpr std::size_t mostCrawlers = 10'000'000;

struct SwarmOptions {
    double size = 0.05;
    double sizeVariation = 0;  ///< At 1, sizes are from a half to three halves of it.
    double gait = 0;           ///< How much they sway as they walk, from 0 to 1.
    std::uint32_t poses = 1;   ///< The number of shapes that make up one stride.
};

/// Crawlers that face along their curves and stand upright on the body. An id is the number of the
/// start, plus the generation times the number of starts. Throws LimitExceeded.
std::vector<Instance> placeCrawlers(const CrawlPlan& plan, const Body& body, const Pacing& pacing,
                                    const SwarmOptions& options, double time);

/// With +Y along the normal, and +Z as near as can be to a heading.
Orientation uprightOn(const Wide& normal, const Wide& heading);

}  // namespace formwright
