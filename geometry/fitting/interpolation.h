#pragma once

#include <vector>

#include "geometry/core/context.h"
#include "geometry/patches/quilt.h"

namespace formwright {

/// One direction of a quilt, with each of its patches cut into equal pieces of a new degree.
struct Cuts {
    int degree = 2;
    std::vector<int> pieces{};
};

/// The polynomial quilt whose pieces pass through evenly spaced points of a Bézier quilt, their
/// corners among them. Attributes are treated as positions are.
LooseQuilt interpolant(LooseQuilt quilt, const Cuts& alongU, const Cuts& alongV);

/// One direction of one patch, cut in that way.
struct PatchCut {
    int degree = 2;
    int pieces = 1;
};

/// The largest sampled distances between points of equal parameters.
struct FitError {
    double anywhere = 0;
    double alongU = 0;  ///< On the lines where only the cut along u is to blame.
    double alongV = 0;
};

/// How far the interpolant is from that patch of a Bézier quilt.
FitError interpolationError(const LooseQuilt& quilt, int column, int row, const PatchCut& alongU,
                            const PatchCut& alongV, const Context& context);

}  // namespace formwright
