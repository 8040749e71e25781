#pragma once

#include "model/eval/evaluation.h"

namespace formwright {

/// An input's meshes as one, scaled about its origin until its longest side is 1.
/// Throws InvalidInput if it has no size.
std::shared_ptr<const Mesh> unitShape(Evaluation& evaluation, const Input& input);

}  // namespace formwright
