#pragma once

#include "model/data/mesh_data.h"
#include "model/eval/evaluation.h"

namespace formwright {

// How a mesh is moved by a cache of positions, or by the rig that came with it.

std::vector<Parameter> motionParameters();

/// A piece of a mesh, and its faces as they are shown at rest.
struct RestingPiece {
    const MeshPiece* source;
    std::shared_ptr<const Mesh> shaded;
};

/// The shaded meshes at the evaluation's moment. `key` stands for all that they were made from.
/// Throws an Error if the cache or the rig does not fit.
std::vector<std::shared_ptr<const Mesh>> movedMeshes(std::span<const RestingPiece> pieces,
                                                     const MeshOrigin& origin, const Hash& key,
                                                     Evaluation& evaluation);

/// Whether it has a cache or a rig.
bool hasMotion(const Values& values);

}  // namespace formwright
