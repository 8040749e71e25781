#pragma once

#include "geometry/crawling/steering.h"

namespace formwright {

struct Traced {
    std::uint32_t goal;
    bool turnedTightly;
};

struct Departure {
    Place start;
    std::uint32_t number;
    float rank;  ///< As Steering takes it.
};

/// Replaces each list of points by a curve from a start that the field reaches to its goal: a
/// quadratic B-spline over control points one step apart, rolled onto the ground. The
/// curves do not depend on each other, but neighbours are traced faster together.
std::vector<Traced> traceCurves(const Landscape& landscape, std::span<const Departure> departures,
                                std::span<std::vector<CurvePoint>> points);

}  // namespace formwright
