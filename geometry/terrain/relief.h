#pragma once

#include <functional>

#include "geometry/core/context.h"
#include "geometry/core/vectors.h"

namespace formwright {

struct ReliefOptions {
    int octaves = 8;
    double roughness = 0.5;  ///< The strength of each octave, as a share of the one before.
    double ridges = 0.7;     ///< From rolling hills at 0 to sharp crests at 1.
    double warp = 0.3;       ///< How far the noise is bent by more noise.
    double erosion = 0;
    std::uint32_t seed = 1;
};

/// Fractal noise at one place.
struct Relief {
    float rolling;  ///< Fractional Brownian motion, from about 0 to 1.
    float ridged;   ///< The ridged multifractal of Musgrave (1993), likewise.
    float patches;  ///< From about -1 to 1, unrelated to both. It makes colours uneven.
};

/// `placeOf` is asked from any thread, and gives places in units of the largest features. A place
/// always has the same relief, whatever is sampled with it.
std::vector<Relief> sampleRelief(std::size_t count, const std::function<Vec3(std::size_t)>& placeOf,
                                 const ReliefOptions& options, const Context& context);

}  // namespace formwright
