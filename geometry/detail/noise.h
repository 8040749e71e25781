#pragma once

#include <cstdint>

#include "geometry/core/vectors.h"

namespace formwright {

/// Smooth noise from -1 to 1 whose first octave has a lattice of unit cells. Each further octave
/// is twice as fine and half as strong. Gradient noise, after Perlin, 2002.
double noiseAt(const Vec3& point, int octaves, std::uint64_t seed);

}  // namespace formwright
