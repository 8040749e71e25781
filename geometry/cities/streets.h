#pragma once

#include "geometry/cities/street_graph.h"
#include "geometry/core/context.h"

namespace formwright::city {

enum class Pattern { Raster, Radial, Branching };

struct StreetOptions {
    Pattern highwayPattern = Pattern::Raster;
    Pattern pattern = Pattern::Raster;
    double blockSize = 90;   ///< Between streets, where it is most crowded.
    double steepest = 0.15;  ///< Rise over run.
    bool bridges = true;
    std::uint64_t seed = 1;
};

/// One connected planar network. Throws LimitExceeded.
StreetGraph growStreets(const Land& land, const StreetOptions& options, const Context& context);

}  // namespace formwright::city
