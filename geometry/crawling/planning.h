#pragma once

#include "geometry/crawling/steering.h"

namespace formwright {

inline constexpr double mostCurvePoints = 120e6;

/// From so many starts on, plain curves that would all but coincide are traced once.
inline constexpr std::size_t leastSharedStarts = 10'000;

/// Throws LimitExceeded if there are too many.
void requirePoints(double count);

/// The indices of the curves that end at each goal.
std::vector<std::vector<std::uint32_t>> curvesByGoal(const CrawlPlan& plan, std::size_t goals);

/// A curve from each start that can reach a goal to its nearest one, after Huang and Li, 2011.
/// The first curves do not depend on later starts, except through the sibling order, and by less
/// than half the clearance at the point where they join a shared curve.
/// Throws LimitExceeded.
CrawlPlan planCrawl(const Ground& ground, const GoalField& field, std::span<const Place> starts,
                    const PathOptions& options, const Context& context);

}  // namespace formwright
