#pragma once

#include "geometry/curves/curve.h"
#include "geometry/curves/sampling.h"
#include "model/scene/parameter.h"

namespace formwright {

std::vector<Parameter> curveParameters();

Curve curveOf(const Values& values);
CurveSampling samplingOf(const Values& values);

/// The parameters that describe the curve itself.
Values valuesOf(const Curve& curve);

}  // namespace formwright
