#pragma once

#include "geometry/lsystems/skeleton.h"
#include "geometry/motion/state.h"

namespace formwright::mml {

/// Makes the last primitives of a jointed type, one for each segment, into the plant's limbs. Those
/// with more beyond them are heavier, and all bend alike whatever the plant's size or detail.
void takeShapeOf(const Skeleton& plant, TypeId type, Population& limbs);

/// As those limbs stand now. A segment whose limb has died goes with the one before it.
Skeleton posedPlant(const Skeleton& plant, const Population& limbs, std::uint32_t firstId);

}  // namespace formwright::mml
