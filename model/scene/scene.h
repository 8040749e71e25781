#pragma once

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "model/scene/object.h"

namespace formwright {

using ObjectPtr = std::shared_ptr<const Object>;

inline constexpr std::size_t maxObjects = 100'000;

/// The longest chain of parents and inputs.
inline constexpr int maxLinkDepth = 256;

struct SceneSettings {
    double frameRate = 24;
    int firstFrame = 0;  ///< The range that the timeline plays.
    int lastFrame = 96;

    bool operator==(const SceneSettings&) const = default;
};

/// An immutable list of objects. Copying one copies a pointer, and versions share their objects.
///
/// Every scene keeps these rules: ids and names are unique, every parent and input exists, and
/// no chain of them is a loop. Whatever would break one throws InvalidEdit.
class Scene {
public:
    Scene();
    explicit Scene(std::vector<ObjectPtr> objects, SceneSettings settings = {});

    const std::vector<ObjectPtr>& objects() const { return state_->objects; }
    const SceneSettings& settings() const { return state_->settings; }
    bool empty() const { return objects().empty(); }

    const Object* find(ObjectId id) const;
    const Object* find(std::string_view name) const;
    const Object& at(ObjectId id) const;

    /// Replaces the objects that have these ids.
    [[nodiscard]] Scene with(std::vector<Object> objects) const;
    [[nodiscard]] Scene with(Object object) const;
    [[nodiscard]] Scene with(const SceneSettings& settings) const;

    /// From the object's own space to the world. None gives the identity.
    Affine worldTransform(ObjectId id) const;

    /// From the space that the object's transform is measured in to the world.
    Affine baseTransform(const Object& object) const;

    /// Whether `id` reaches `other` through parents and inputs, or is it.
    bool dependsOn(ObjectId id, ObjectId other) const;

    /// Hiding or locking a parent does the same to its children.
    bool isShown(ObjectId id) const;
    bool isLocked(ObjectId id) const;

    /// Compares content, and is quick for versions of one scene.
    bool operator==(const Scene& other) const;

private:
    using Index = std::unordered_map<ObjectId, std::size_t>;

    struct State {
        std::vector<ObjectPtr> objects;
        SceneSettings settings;
        std::shared_ptr<const Index> index;
    };

    std::shared_ptr<const State> state_;
};

}  // namespace formwright
