#pragma once

#include <array>
#include <cstdint>

#include "geometry/skinning/float4.h"

namespace formwright::skinning {

// A side is the way that a face looks: 0 to 5 for +x, -x, +y, -y, +z and -z.

inline constexpr int sideCount = 6;

constexpr int axisOf(int side) {
    return side >> 1;
}

constexpr int signOf(int side) {
    return 1 - 2 * (side & 1);
}

inline constexpr std::array<Float4, sideCount> sideNormals{Float4{1, 0, 0}, Float4{-1, 0, 0},
                                                           Float4{0, 1, 0}, Float4{0, -1, 0},
                                                           Float4{0, 0, 1}, Float4{0, 0, -1}};

/// The corners of a face from its centre, counter-clockwise from the lowest.
inline constexpr auto faceCorners = [] {
    std::array<std::array<Float4, 4>, sideCount> corners{};
    for (int side = 0; side < sideCount; ++side) {
        const Float4 u = 0.5F * sideNormals[2 * ((axisOf(side) + 1 + (side & 1)) % 3)];
        const Float4 v = 0.5F * sideNormals[2 * ((axisOf(side) + 2 - (side & 1)) % 3)];
        corners[side] = {Float4{} - u - v, u - v, u + v, v - u};
    }
    return corners;
}();

/// The most faces in one fan.
inline constexpr int maxDegree = 7;

/// How the exposed faces at a corner of the grid join into fans, each of which is one vertex.
struct CornerFans {
    struct Place {
        std::uint8_t fan = 0;
        std::uint8_t slot = 0;  ///< Counter-clockwise round the fan.
    };

    /// Of the twelve faces at the corner. That on `axis` has the number 4 * axis, plus 1 if it lies
    /// above the corner along the next axis, plus 2 if it does along the axis after that.
    std::array<Place, 12> places{};

    std::array<std::uint8_t, 4> degrees{};
    std::uint8_t count = 0;

    /// Whether four faces meet at one of its edges.
    bool isPinched = false;

    /// The side toward which one fan passes the same edge twice, or -1.
    std::int16_t doubledSide = -1;
};

/// Add this to a configuration to have its faces join round air where they could round solid.
/// Where both ends of an edge pass it twice, that keeps four faces off one pair of vertices. After
/// Wenger, "Isosurfaces", 2013, on Nielson's dual marching cubes of 2004.
inline constexpr int joinedRoundAir = 256;

/// By configuration: bit x + 2 y + 4 z is set where that of the corner's eight voxels is solid.
const std::array<CornerFans, 2 * joinedRoundAir>& cornerFans();

}  // namespace formwright::skinning
