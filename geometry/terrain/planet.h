#pragma once

#include "geometry/core/mesh.h"
#include "geometry/terrain/ground_colours.h"
#include "geometry/terrain/relief.h"

namespace formwright {

struct PlanetOptions {
    int cells = 128;          ///< Along a quarter of the equator.
    double continents = 1.3;  ///< The largest features, to a radius.
    double water = 0.6;       ///< The share of the sphere that lies under sea level.
    double relief = 0.03;     ///< The highest land above that, as a share of the radius.
};

/// For each vertex of a CubeSphere.
struct PlanetHeights {
    std::vector<float> heights;  ///< Sea level is 0, and none is further from it than about 1.
    std::vector<Relief> relief;
    std::vector<float> drained;  ///< Empty without erosion.
};

std::size_t bytesOf(const PlanetHeights& land);

PlanetHeights planetHeights(const PlanetOptions& planet, const ReliefOptions& options,
                            const Context& context);

struct PlanetDress {
    double radius = 1;         ///< Of sea level.
    double temperature = 288;  ///< The mean, in kelvins. The poles are on the Y axis.
    GroundColours colours{};
    Vec3f sea{0.1F, 0.25F, 0.45F};
};

// Both are closed, and have colours at their vertices.
Mesh planetGround(const PlanetOptions& planet, const PlanetHeights& land, const PlanetDress& dress);
Mesh planetSea(const PlanetOptions& planet, const PlanetHeights& land, const PlanetDress& dress);

}  // namespace formwright
