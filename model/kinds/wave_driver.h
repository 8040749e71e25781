#pragma once

#include "geometry/core/point_array.h"
#include "model/scene/parameter.h"

namespace formwright {

/// For any kind whose control points a wave can move.
std::vector<Parameter> waveParameters();

bool hasWave(const Values& values);

/// Where the wave has the points at a time.
PointArray drivenPoints(const PointArray& points, const Values& values, double time);

}  // namespace formwright
