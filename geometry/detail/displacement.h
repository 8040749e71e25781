#pragma once

#include <memory>

#include "geometry/detail/height_map.h"

namespace formwright {

/// Moves a surface along its normal, by an image if there is one and otherwise by noise.
struct Displacement {
    double amount = 0;  ///< The height of white, or the most that noise moves either way.
    double scale = 1;   ///< The image's size in UV tiles, or the distance between hills of noise.
    std::shared_ptr<const HeightMap> image{};
    int octaves = 3;
    std::uint64_t seed = 1;

    bool isOn() const { return amount != 0; }

    /// Noise reads the position alone, and an image the UV alone.
    double heightAt(const Vec3& position, const Vec2& uv) const;

    /// About how many times the height can turn along a line of this length that crosses so much
    /// of the UVs.
    double turnsAlong(double length, const Vec2& uvLength) const;
};

}  // namespace formwright
