#pragma once

#include <array>
#include <cstdint>

#include "geometry/core/vectors.h"

namespace formwright {

/// Points at which noise is taken side by side, which is several times faster than one by one.
struct NoiseBatch {
    static constexpr std::size_t size = 64;
    using Values = Eigen::Array<float, size, 1>;

    std::array<std::array<double, size>, 3> axes{};

    void set(std::size_t index, const Vec3& point) {
        for (int axis = 0; axis < 3; ++axis) {
            axes[axis][index] = point[axis];
        }
    }

    /// Gradient noise (Perlin, 2002) with this many cells to a unit. It stays within about 1 of 0,
    /// and is as fine far from the origin as near it.
    Values noise(double frequency, std::uint32_t seed) const;
};

}  // namespace formwright
