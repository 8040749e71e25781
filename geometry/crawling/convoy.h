#pragma once

#include "geometry/crawling/tracing.h"

namespace formwright {

/// Curves that run near each other, and so are traced together.
struct Convoy {
    std::vector<Departure> departures;
    std::span<const std::uint32_t> indices;  ///< Of the curve of each departure.

    /// Whether a start that a curve all but touches joins that curve, and is not traced itself.
    /// It must then have wanted the same way: no preferences, and no turn radius. The starts must
    /// be in order of falling value.
    bool sharesCurves = false;
};

/// Fills in its own among the `curves`, with their points in `storage`. Returns how many turned too
/// tightly.
std::size_t traceConvoy(const Landscape& landscape, const Convoy& convoy,
                        std::span<CrawlCurve> curves, std::vector<CurvePoint>& storage);

}  // namespace formwright
