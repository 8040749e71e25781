#pragma once

#include "geometry/crawling/tracing.h"

namespace formwright {

/// Curves that run near each other, and so are traced together.
struct Convoy {
    std::vector<Departure> departures;
    std::vector<CrawlCurve*> curves;  ///< To be filled in, one for each departure.

    /// Whether a start that a curve all but touches joins that curve, and is not traced itself.
    /// It must then have wanted the same way: no preferences, and no turn radius. The starts must
    /// be in order of falling value.
    bool sharesCurves = false;
};

/// Puts the curves' points in `storage`. Returns how many turned too tightly.
std::size_t traceConvoy(const Landscape& landscape, const Convoy& convoy,
                        std::vector<CurvePoint>& storage);

}  // namespace formwright
