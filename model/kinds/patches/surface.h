#pragma once

#include "geometry/patches/control_net.h"
#include "model/eval/evaluation.h"

namespace formwright {

/// The parameters of every kind that makes patches: how they become a mesh.
std::vector<Parameter> surfaceParameters();

/// The net as a mesh under those parameters, with the net itself and its statistics.
Output surfaceOutput(const std::shared_ptr<const ControlNet>& net, Evaluation& evaluation);

}  // namespace formwright
