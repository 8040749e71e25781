#pragma once

#include <string>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/patches/quilt.h"

namespace formwright {

/// The most points along a side of a patch that the editors and the compilers take.
inline constexpr int maxMapPatchSide = 31;

/// The source of a map with these quilts as `patchDef2` blocks, with Z up. They are made
/// biquadratic by fitPolynomials(), within the tolerance, and split where they are too large.
/// Each must have UVs, as withStoredUvs() gives them.
std::string writeMap(std::vector<LooseQuilt> quilts, double tolerance, const Context& context);

}  // namespace formwright
