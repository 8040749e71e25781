#pragma once

#include "model/eval/evaluation.h"

namespace formwright {

/// The meshes of some inputs as one, in the space of the object that takes them. It has only
/// positions and faces, for casting rays at. `takes` may be empty, and then takes every part.
Mesh placedFaces(std::span<const Input> inputs, const std::function<bool(const Part&)>& takes = {});

Box boundsOfMeshes(std::span<const Mesh* const> meshes);

/// Stands for all of them.
Hash keyOfInputs(std::span<const Input> inputs);

}  // namespace formwright
