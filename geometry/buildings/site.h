#pragma once

#include "geometry/buildings/shape.h"

namespace formwright::cga {

/// Where rules start.
struct Site {
    plane::Loop lot;  ///< Of x and z, in either winding.
    double level = 0;
    std::uint64_t seed = 1;
    double density = 0.5;
    std::uint32_t rule = 0;
};

/// The lot facing up, with x along its first edge. Throws InvalidInput if it has no area.
Shape shapeOfLot(const Site& site);

}  // namespace formwright::cga
