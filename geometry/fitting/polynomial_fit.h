#pragma once

#include <optional>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/patches/quilt.h"

namespace formwright {

struct FitOptions {
    std::optional<int> degree{};  ///< In both directions. Without it, each quilt keeps its own.

    /// How far a point of a surface may move. 0 stands for a thousandth of each quilt's size.
    double tolerance = 0;
};

/// The same quilts as Bézier patches of that degree and with no weights, each old patch cut into
/// enough equal pieces to hold the tolerance. Patches that share a side cut it alike, so no crack
/// opens. A quilt that is of that form already stays exactly as it is, unless a neighbour has to
/// cut it. Seams and detail layers are dropped. Throws LimitExceeded if it takes too many pieces.
std::vector<LooseQuilt> fitPolynomials(std::vector<LooseQuilt> quilts, const FitOptions& options,
                                       const Context& context);

}  // namespace formwright
