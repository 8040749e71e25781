#pragma once

#include "model/eval/output.h"
#include "model/scene/edits.h"

namespace formwright {

/// Adds an object that holds another's output for good, and hides that one. Voxels stay voxels,
/// and can be sculpted. Anything else becomes a mesh. Throws InvalidEdit if there is nothing to
/// keep.
Addition baked(const Scene& scene, ObjectId source, const Output& output);

/// The same, with a mesh object for each name among the parts that have faces, such as each
/// fragment. Each has its origin at its middle.
Addition bakedApart(const Scene& scene, ObjectId source, const Output& output);

}  // namespace formwright
