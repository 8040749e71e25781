#pragma once

#include "geometry/core/vectors.h"

namespace formwright {

/// Lines are shares of the greatest height.
struct GroundColours {
    Vec3f lowland{0.44F, 0.56F, 0.29F};
    Vec3f rock{0.52F, 0.48F, 0.44F};
    Vec3f sand{0.84F, 0.76F, 0.57F};
    Vec3f snow{0.96F, 0.97F, 0.99F};
    float treeLine = 0.45F;
    float snowLine = 0.65F;
};

/// What decides the colour at one point.
struct GroundSpot {
    float height;       ///< 0 is sea level, and 1 the greatest.
    float levelness;    ///< The cosine of its slope.
    float patches;      ///< Noise from about -1 to 1.
    float drained = 1;  ///< How many cells' rain runs through it.
    float dryness = 0;  ///< 1 is desert.
    float frost = 0;    ///< 1 is under ice at any height.
};

Vec3f colourOf(const GroundSpot& spot, const GroundColours& colours);

/// It pales toward the shore, from a `depth` of 1 up to one of 0.
Vec3f waterColour(const Vec3f& deep, float depth);

}  // namespace formwright
