#pragma once

#include "geometry/crawling/plan.h"

namespace formwright {

/// How many curves can lie on top of each other.
inline constexpr int layerCount = 8;

/// Raises each curve over the earlier ones that it would touch, were they tubes of a radius, and
/// counts those for which there is no room. Beside the goals all must meet, and are left to.
void liftApart(CrawlPlan& plan, const Ground& ground, std::span<const Place> goals, double radius,
               const Context& context);

}  // namespace formwright
