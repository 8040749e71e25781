#include "geometry/terrain/climate.h"

#include <algorithm>

namespace formwright {

namespace {

constexpr double earthlikeAtmosphere = 0.05;

/// Of a bare ball at the Earth's distance.
constexpr double bareTemperature = 255;

}  // namespace

double Climate::temperature() const {
    const double blanket =
        atmosphere / earthlikeAtmosphere * (0.8 * oxygen + 2 * carbonDioxide + 3 * methane);
    return bareTemperature / std::sqrt(distance) * std::pow(1 + blanket, 0.25);
}

Vec3 Climate::airTint() const {
    const Vec3 sum = oxygen * Vec3(0.24, 0.48, 1) + carbonDioxide * Vec3(1, 0.9, 0.62) +
                     methane * Vec3(0.3, 0.95, 0.8) + dust * Vec3(1, 0.52, 0.28);
    return sum / std::max(sum.maxCoeff(), 1e-9);
}

double Climate::haze() const {
    return atmosphere / earthlikeAtmosphere *
           (0.1 * oxygen + 0.15 * carbonDioxide + 0.2 * methane + 0.35 * dust);
}

double Climate::brightness() const {
    return std::clamp(1 / std::sqrt(distance), 0.2, 1.6);
}

}  // namespace formwright
