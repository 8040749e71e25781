#pragma once

#include <span>

#include "app/cli/arguments.h"
#include "model/scene/scene.h"

namespace formwright {

/// Applies --add and --set in order, then checks each object's parameters against each other.
/// Throws InvalidEdit, or FileError for an @PATH that cannot be read.
Scene applyEdits(Scene scene, std::span<const Edit> edits);

/// Throws InvalidEdit that lists the kinds.
const Kind& kindNamed(const std::string& id);

/// The objects that --only names. Throws InvalidEdit for a word that matches none.
std::vector<ObjectId> objectsMatching(const Scene& scene, std::span<const std::string> words);

}  // namespace formwright
