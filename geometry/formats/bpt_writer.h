#pragma once

#include <string>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/patches/quilt.h"

namespace formwright {

/// A `.bpt` file of these quilts' patches, with Z up and numbers that read back exactly. B-splines
/// are converted exactly, and rational surfaces by fitPolynomials(), within the tolerance.
std::string writeBpt(std::vector<LooseQuilt> quilts, double tolerance, const Context& context);

}  // namespace formwright
