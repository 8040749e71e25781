#pragma once

#include "geometry/sculpting/filters.h"
#include "model/scene/kind.h"

namespace formwright {

/// A NumberList of the 27 weights of a convolution.
extern const DataType kernelType;
inline constexpr Range kernelWeightRange{-1e6, 1e6};

/// The first is the choice of `filter`, and the others say to which choices they apply.
const std::vector<Parameter>& filterParameters();

Filter filterOf(const Values& values);

}  // namespace formwright
