#pragma once

#include "geometry/crawling/steering.h"

namespace formwright {

/// Carries each curve on from its goal to a seat. The seats cover all that can be reached from the
/// goals in use, and the shortest curves get the nearest.
CrawlPlan withSeats(const CrawlPlan& plan, const Ground& ground, const Obstacles& obstacles,
                    const GoalField& field, const PathOptions& options, const Context& context);

}  // namespace formwright
