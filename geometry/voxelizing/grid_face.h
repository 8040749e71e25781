#pragma once

#include <array>
#include <cstdint>

#include "geometry/voxels/chunk.h"

/// The parts of voxelize(). They measure in voxels, and put voxel centres at whole numbers.
namespace formwright::voxelizing {

/// Corners are rounded to so many steps in a voxel, so that tests on them can be exact.
inline constexpr int stepsPerVoxel = 1024;

using Corners = std::array<Vec3, 3>;

/// A triangle of a solid's surface. With a radius it is a solid of its own, which holds all points
/// so near to it: a thickened sheet or, where its last two corners are one, a piece of tube.
struct GridFace {
    std::array<Cell, 3> corners;  ///< In steps.
    Vec3f normal;                 ///< Of unit length or zero, from before the rounding.
    float radius = 0;
    MaterialId material = air;
    std::uint8_t rimSides = 0;  ///< Bit i is set where the side from corner i borders a hole.

    bool isRounded() const { return radius > 0; }

    /// In voxels.
    Corners points() const;

    /// Its normal times its area.
    Vec3 areaVector() const;

    void flip();
};

/// A point in steps as a point in voxels.
Vec3 inVoxels(const Cell& steps);

/// Where the surface passes between two neighbouring voxel centres.
struct Passage {
    float offset = 0;
    Vec3f normal;  ///< Points into the air.
    MaterialId material = air;
};

}  // namespace formwright::voxelizing
