#pragma once

#include "geometry/core/grid_surface.h"

namespace formwright {

/// A square of water that repeats in space, and perhaps in time.
struct SeaTile {
    double size = 100;
    int cells = 128;  ///< Along a side.
    double loop = 0;  ///< In seconds. 0 is none.
    std::uint64_t seed = 1;
};

/// One moment of a tile whose significant wave height is 1. Each array has `cells` rows of as many
/// samples, and the last of a row is followed by its first.
struct Waves {
    std::vector<float> heights;

    // How far a trochoidal wave would carry the water sideways, toward its crests.
    std::vector<float> shiftsX;
    std::vector<float> shiftsZ;
};

struct SeaOptions {
    double waveHeight = 1;  ///< Significant: four standard deviations.
    double choppiness = 0;
    bool displaces = true;  ///< Or else it is flat, and the waves are in its normals alone.
    double foam = 0;        ///< From 0, which gives none, to 1.
    Vec3f colour{0.1F, 0.3F, 0.4F};
};

/// Centred on the origin. Faces that are mostly under foam have a material of that name.
GridSurface seaSurface(const SeaTile& tile, const Waves& waves, const SeaOptions& options);

}  // namespace formwright
