#pragma once

#include "geometry/crawling/steering.h"

namespace formwright {

struct Traced {
    std::uint32_t goal;
    bool turnedTightly;
};

/// Appends the curve from a start that the field reaches to its goal. It is a quadratic B-spline
/// over control points one step apart, rolled onto the ground.
Traced traceCurve(const Landscape& landscape, const Place& start, std::uint32_t number, float rank,
                  std::vector<CurvePoint>& points);

}  // namespace formwright
