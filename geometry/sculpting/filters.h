#pragma once

#include <array>

#include "geometry/core/context.h"
#include "geometry/sculpting/masks.h"

namespace formwright {

enum class FilterType { Noise, Blur, Sharpen, Kernel, Erode, Dilate, Hollow };

struct Filter {
    FilterType type = FilterType::Noise;

    /// How far noise moves the surface at most, how much eroding and dilating do, or the wall that
    /// hollowing leaves.
    double distance = 1;

    double noiseSize = 8;  ///< Of the largest bumps.
    int octaves = 3;
    std::uint64_t seed = 1;

    int passes = 1;  ///< Of a convolution.

    /// X runs fastest. It is divided by its sum, unless that is 0.
    std::array<double, 27> kernel{};

    static constexpr double maxDistance = 16;
    static constexpr int maxPasses = 16;

    bool operator==(const Filter&) const = default;
};

/// New voxels take the material of the nearest old one. With an `earlier` result of the same
/// filter, only what is near a change since then is filtered again, with the same result.
Volume filtered(const Volume& volume, const Filter& filter, const DerivedVolume* earlier,
                const Context& context);

/// Changes only the marked voxels and the air around them.
Volume filteredWithin(const Volume& volume, const Volume& mask, const Filter& filter,
                      const Context& context);

}  // namespace formwright
