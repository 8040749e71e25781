#pragma once

#include "geometry/crawling/steering.h"

namespace formwright {

inline constexpr double mostCurvePoints = 120e6;

/// A curve from each start that can reach a goal to its nearest one, after Huang and Li, 2011.
/// The first curves do not depend on later starts, except through the sibling order.
/// Throws LimitExceeded.
CrawlPlan planCrawl(const Ground& ground, const GoalField& field, std::span<const Place> starts,
                    const PathOptions& options, const Context& context);

/// Carries each curve on from its goal to a seat. The seats cover all that can be reached from the
/// goals in use, and the shortest curves get the nearest.
CrawlPlan withSeats(const CrawlPlan& plan, const Ground& ground, const Obstacles& obstacles,
                    const GoalField& field, const PathOptions& options, const Context& context);

}  // namespace formwright
