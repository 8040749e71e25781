#include "model/scene/scene.h"

#include <algorithm>
#include <unordered_set>

namespace formwright {
namespace {

std::vector<ObjectId> linksOf(const Object& object) {
    std::vector<ObjectId> links = object.allInputs();
    if (object.parent != ObjectId::None) {
        links.push_back(object.parent);
    }
    return links;
}

void validate(const SceneSettings& settings) {
    if (!(settings.frameRate >= 1 && settings.frameRate <= 1000)) {
        throw InvalidEdit(message("“frame_rate” must be from 1 to 1000"));
    }
    if (settings.firstFrame < 0 || settings.lastFrame <= settings.firstFrame ||
        settings.lastFrame > maxFrame) {
        throw InvalidEdit(
            message("the last frame must come after the first, within 0 to %1").with(maxFrame));
    }
}

class LinkChecker {
public:
    explicit LinkChecker(const Scene& scene) : scene_(scene) {}

    /// Returns the length of the longest chain from the object.
    int check(const Object& object, int walked = 0) {
        const auto [entry, isNew] = lengths_.try_emplace(object.id, underWay);
        int& known = entry->second;
        if (!isNew && known == underWay) {
            throw InvalidEdit(message("“%1” would depend on itself").with(object.name));
        }
        if (walked + std::max(known, 0) > maxLinkDepth) {
            throw InvalidEdit(message("“%1” is in a chain of more than %2 parents and inputs")
                                  .with(object.name, maxLinkDepth));
        }
        if (isNew) {
            int length = 0;
            for (const ObjectId link : linksOf(object)) {
                length = std::max(length, 1 + check(target(object, link), walked + 1));
            }
            known = length;
        }
        return known;
    }

private:
    static constexpr int underWay = -1;

    const Object& target(const Object& from, ObjectId link) const {
        const Object* found = scene_.find(link);
        if (!found) {
            throw InvalidEdit(message("“%1” refers to object %2, which does not exist")
                                  .with(from.name, static_cast<std::uint32_t>(link)));
        }
        return *found;
    }

    const Scene& scene_;
    std::unordered_map<ObjectId, int> lengths_;
};

}  // namespace

Scene::Scene() : Scene(std::vector<ObjectPtr>()) {}

Scene::Scene(std::vector<ObjectPtr> objects, SceneSettings settings) {
    if (objects.size() > maxObjects) {
        throw InvalidEdit(message("a scene holds at most %1 objects").with(maxObjects));
    }
    validate(settings);
    Index index;
    std::unordered_set<std::string_view> names;
    for (const ObjectPtr& object : objects) {
        if (object->id == ObjectId::None || !index.emplace(object->id, index.size()).second) {
            throw InvalidEdit(message("the id of “%1” is 0, or is used twice").with(object->name));
        }
        if (object->name.empty()) {
            throw InvalidEdit(message("a name cannot be empty"));
        }
        if (!names.insert(object->name).second) {
            throw InvalidEdit(message("the name “%1” is used twice").with(object->name));
        }
    }
    state_ = std::make_shared<const State>(
        State{std::move(objects), settings, std::make_shared<const Index>(std::move(index))});
    LinkChecker checker(*this);
    for (const ObjectPtr& object : state_->objects) {
        checker.check(*object);
    }
}

const Object* Scene::find(ObjectId id) const {
    const auto found = state_->index->find(id);
    return found == state_->index->end() ? nullptr : objects()[found->second].get();
}

const Object* Scene::find(std::string_view name) const {
    const auto found = std::ranges::find(objects(), name, &Object::name);
    return found == objects().end() ? nullptr : found->get();
}

const Object& Scene::at(ObjectId id) const {
    const Object* object = find(id);
    if (!object) {
        throw InvalidEdit(message("there is no object %1").with(static_cast<std::uint32_t>(id)));
    }
    return *object;
}

Scene Scene::with(std::vector<Object> objects) const {
    State state = *state_;
    bool needsChecking = false;
    for (Object& object : objects) {
        const Object& old = at(object.id);
        needsChecking |=
            object.name != old.name || object.parent != old.parent || object.inputs != old.inputs;
        const std::size_t place = state.index->at(object.id);
        state.objects[place] = std::make_shared<const Object>(std::move(object));
    }
    if (needsChecking) {
        return Scene(std::move(state.objects), state.settings);
    }
    Scene result = *this;
    result.state_ = std::make_shared<const State>(std::move(state));
    return result;
}

Scene Scene::with(Object object) const {
    std::vector<Object> objects;
    objects.push_back(std::move(object));
    return with(std::move(objects));
}

Scene Scene::with(const SceneSettings& settings) const {
    return Scene(objects(), settings);
}

Affine Scene::worldTransform(ObjectId id) const {
    const Object* object = find(id);
    return object ? baseTransform(*object) * object->transform().matrix() : Affine::Identity();
}

Affine Scene::baseTransform(const Object& object) const {
    return object.pose && object.pose->ride ? *object.pose->ride : worldTransform(object.base());
}

bool Scene::dependsOn(ObjectId id, ObjectId other) const {
    std::unordered_set<ObjectId> seen{id};
    std::vector<ObjectId> pending{id};
    while (!pending.empty() && !seen.contains(other)) {
        const Object& object = at(pending.back());
        pending.pop_back();
        for (const ObjectId link : linksOf(object)) {
            if (seen.insert(link).second) {
                pending.push_back(link);
            }
        }
    }
    return seen.contains(other);
}

bool Scene::isShown(ObjectId id) const {
    const Object* object = find(id);
    return object && object->visible() &&
           (object->parent == ObjectId::None || isShown(object->parent));
}

bool Scene::isLocked(ObjectId id) const {
    const Object* object = find(id);
    return object && (object->locked() || isLocked(object->parent));
}

bool Scene::operator==(const Scene& other) const {
    const auto same = [](const ObjectPtr& a, const ObjectPtr& b) { return a == b || *a == *b; };
    return state_ == other.state_ ||
           (settings() == other.settings() && std::ranges::equal(objects(), other.objects(), same));
}

}  // namespace formwright
