#pragma once

#include "geometry/motion/world.h"

namespace formwright::mml {

/// One step of a primitive, as it would be with nothing in the way.
struct Flight {
    Vec3f from;
    Vec3f to;
    Vec3f startVelocity;
    Vec3f velocity;
    float radius;  ///< The ground keeps it this high. An obstacle stops its centre.
};

/// Cuts it short at the ground or an obstacle, and has it rebound and slide for the rest of the
/// step. Friction is Coulomb's. Returns whether it met anything.
bool collide(Flight& flight, const World& world, float bounciness, float friction);

}  // namespace formwright::mml
