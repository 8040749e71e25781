#pragma once

#include <bitset>

#include "geometry/voxels/volume.h"

namespace formwright {

/// A map of the grid onto itself: quarter turns and mirrors about the origin, and then a shift.
struct GridSymmetry {
    Cell axes{0, 1, 2};  ///< The axis that each of the result's comes from.
    Cell signs{1, 1, 1};
    Cell offset{0, 0, 0};

    /// Every way to mirror along some of these axes, starting with none.
    static std::vector<GridSymmetry> mirrors(std::bitset<3> along);

    Cell cellOf(const Cell& cell) const;
    CellBox boxOf(const CellBox& box) const;
    Vec3 directionOf(const Vec3& direction) const;
    GridSymmetry inverse() const;
};

/// It loses nothing. Throws LimitExceeded if the result is off the grid.
Volume reoriented(const Volume& volume, const GridSymmetry& symmetry);

}  // namespace formwright
