#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/scene/scene.h"

/// Edits are functions from one scene to the next. Each throws InvalidEdit if it cannot be done.
namespace formwright {

/// A scene, and the objects that an edit just put into it.
struct Addition {
    Scene scene;
    std::vector<ObjectId> added;
};

/// Appends an object with a fresh id and a unique name. If its kind needs an input and one is
/// given, that is connected.
Addition addObject(const Scene& scene, Object object, ObjectId input = ObjectId::None);

/// Appends an object with the place and the look of another, and hides that one.
Addition addInPlaceOf(const Scene& scene, ObjectId source, Object object,
                      const std::string& suffix);

/// Appends all of another scene, with fresh ids and unique names.
Addition merge(const Scene& scene, const Scene& other);

/// Copies objects and their children. The copies keep the parents and inputs that are not copied.
Addition duplicate(const Scene& scene, std::span<const ObjectId> ids);

/// A scene of just these objects and all their inputs, each where it was in the world.
Scene extract(const Scene& scene, std::span<const ObjectId> ids);

/// Their children stay where they are, and their dependents are left with an empty slot.
Scene removeObjects(const Scene& scene, std::span<const ObjectId> ids);

/// A name that is taken gets a number.
Scene rename(const Scene& scene, ObjectId id, const std::string& name);

/// Keeps the object where it is in the world.
Scene reparent(const Scene& scene, ObjectId id, ObjectId parent);

Scene setInputs(const Scene& scene, ObjectId id, const std::string& slot,
                const std::vector<ObjectId>& inputs);

/// Applies a change, given in world space, to objects. One that already moves with another of
/// them is not changed twice.
Scene transformObjects(const Scene& scene, std::span<const ObjectId> ids, const Affine& change);

/// Scales everything about the origin.
Scene scaleScene(const Scene& scene, double factor);

/// Maps the path of every linked file.
Scene mapLinks(const Scene& scene, const LinkMap& map);
Object withLinksMapped(Object object, const LinkMap& map);

std::vector<ObjectId> allIds(const Scene& scene);

/// These objects and everything under them, in the scene's order.
std::vector<ObjectId> withDescendants(const Scene& scene, std::span<const ObjectId> ids);

}  // namespace formwright
