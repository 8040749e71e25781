#pragma once

#include <vector>

#include "geometry/patches/quilt.h"

namespace formwright {

enum class ObjBasis { Bezier, BSpline, Cardinal };

/// One direction of a `curv` or a `surf`, as its statements give it.
struct ObjAxis {
    int degree = 0;
    double start = 0;  ///< With `end`, the part of it that is wanted.
    double end = 1;
    std::vector<double> parameters{};  ///< From its `parm` statement, if it has one.
};

/// Shapes a list of control points, with their weights and attributes, into the quilt that covers
/// just the wanted part. A curve has one axis, and gives a quilt of one row, of degree 0 in v.
/// Throws InvalidInput that says what does not fit.
LooseQuilt shapeObjElement(LooseQuilt points, ObjBasis basis, std::vector<ObjAxis> axes);

}  // namespace formwright
