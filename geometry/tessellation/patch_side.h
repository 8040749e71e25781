#pragma once

#include <vector>

#include "geometry/patches/bezier_patch.h"
#include "geometry/tessellation/stepping.h"

namespace formwright {

/// A patch has four sides, each of which runs the way its parameter rises: 0 is v = 0, 1 is
/// v = 1, 2 is u = 0 and 3 is u = 1. Its corners are numbered u fastest.
inline constexpr int sideCount = 4;

/// 0 for a side that runs along u, and 1 for one along v.
inline int axisOf(int side) {
    return side / 2;
}

inline Vec2 placeOnSide(int side, double t) {
    return axisOf(side) == 0 ? Vec2(t, side % 2) : Vec2(side % 2, t);
}

/// The corner at which a side starts, for `end` 0, or ends.
inline int cornerOfSide(int side, int end) {
    return axisOf(side) == 0 ? 2 * (side % 2) + end : side % 2 + 2 * end;
}

/// The index of a point of a side, in a grid of `stepsU` by `stepsV` cells that lists u fastest.
inline int indexOnSide(int side, int step, int stepsU, int stepsV) {
    return axisOf(side) == 0 ? (side % 2) * stepsV * (stepsU + 1) + step
                             : step * (stepsU + 1) + (side % 2) * stepsU;
}

/// One side of a patch, as a curve of its own. It is worked on from the same end and with the
/// same weights by every patch that has it, so all get the same bits whatever the method.
class SideCurve {
public:
    SideCurve(const BezierPatch& patch, int side);

    /// The steps + 1 points, in the direction of the patch's own parameter.
    std::vector<Vec3> sample(int steps, StepMethod method) const;

    /// Whether it lies on the segment between its ends, as nearly as single precision can tell.
    bool isStraight() const;

    bool isPoint() const;

private:
    std::vector<Vec3> points_;
    std::vector<double> weights_;
    bool reversed_ = false;
    bool palindrome_ = false;
};

}  // namespace formwright
