#pragma once

#include <optional>

#include "geometry/curves/path.h"
#include "model/scene/scene.h"

namespace formwright {

/// An object's curve in the world, as it is drawn, or nothing if it has none or a faulty one.
std::optional<Path> worldPath(const Scene& scene, ObjectId id);

/// Puts each posed object that follows a curve at its place on it.
Scene withFollowersPlaced(Scene scene);

/// Has an object follow a curve from the curve's start, or with None stay where it is now.
Scene follow(const Scene& scene, ObjectId id, ObjectId curve);

}  // namespace formwright
