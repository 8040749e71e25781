#pragma once

#include <memory>
#include <variant>

#include "geometry/core/grid_surface.h"

namespace formwright {

struct Sunlight {
    Vec3 direction;  ///< Toward the sun, of unit length.
    Vec3 colour;
};

/// It mirrors the sky. The part's UVs span one tile of the ripples.
struct WaterLook {
    Sunlight sun;
    double side;  ///< Of a tile.
    std::shared_ptr<const GridSurface> ripples;
};

/// It is lit by a star, through the air round a ball at the origin.
struct PlanetLook {
    enum class Layer { Ground, Sea, Air };

    Layer layer;
    Sunlight sun;
    double radius;
    double airDepth;
    Vec3 airTint;
    double haze;  ///< The optical depth straight up from sea level.
};

/// It shines by itself.
struct GlowLook {};

/// How the viewport draws a part, in place of the studio's light.
using Medium = std::variant<WaterLook, PlanetLook, GlowLook>;

}  // namespace formwright
