#pragma once

#include "geometry/crawling/pacing.h"

namespace formwright {

/// How far each curve has grown: as far as its leader has gone, and not at all if that has left.
std::vector<float> grownLengths(const CrawlPlan& plan, const Pacing& pacing, double time);

/// Each curve up to its length, leaving out those of none. With no lengths, all are whole.
Polylines linesOf(const CrawlPlan& plan, const Body& body, std::span<const float> lengths = {});

/// Closed tubes that lie on the curves, and taper toward their growing tips.
/// Throws LimitExceeded.
std::vector<Mesh> vinesOf(const CrawlPlan& plan, const Body& body, std::span<const float> lengths,
                          double radius, const Material& material, const Context& context);

Footing footingAt(const CrawlCurve& curve, const Body& body, float along);

}  // namespace formwright
