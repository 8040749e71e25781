#pragma once

#include <map>
#include <set>
#include <span>
#include <string>

#include "app/cli/arguments.h"
#include "model/scene/scene.h"

namespace formwright {

/// A scene, and where the command line got its parts.
struct EditedScene {
    Scene scene;
    std::string path{};  ///< The FILE that the objects came from, but for those that were added.
    std::set<ObjectId> added{};

    /// The keys of each object that were set, with the PATH of a value that was given as @PATH.
    std::map<std::pair<ObjectId, std::string>, std::string> given{};
};

/// Applies --add and --set in order, then checks each object's parameters against each other.
/// Throws InvalidEdit, or FileError for an @PATH that cannot be read.
EditedScene applyEdits(EditedScene edited, std::span<const Edit> edits);

/// Throws InvalidEdit that lists the kinds.
const Kind& kindNamed(const std::string& id);

/// The objects that --only names. Throws InvalidEdit for a word that matches none.
std::vector<ObjectId> objectsMatching(const Scene& scene, std::span<const std::string> words);

}  // namespace formwright
