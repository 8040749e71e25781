#include "model/scene/edits.h"

#include <algorithm>
#include <unordered_set>

#include "model/scene/names.h"

namespace formwright {
namespace {

using IdSet = std::unordered_set<ObjectId>;

/// Appends copies with fresh ids. Links among them follow; other links stay as they are.
Addition append(const Scene& scene, const std::vector<ObjectPtr>& originals) {
    std::uint32_t lastId = 0;
    for (const ObjectPtr& object : scene.objects()) {
        lastId = std::max(lastId, static_cast<std::uint32_t>(object->id));
    }
    std::unordered_map<ObjectId, ObjectId> fresh;
    std::vector<ObjectId> added;
    for (const ObjectPtr& original : originals) {
        added.push_back(ObjectId{++lastId});
        if (original->id != ObjectId::None) {
            fresh[original->id] = added.back();
        }
    }
    const auto follow = [&fresh](ObjectId& link) {
        link = fresh.contains(link) ? fresh[link] : link;
    };

    NameSet names(scene);
    std::vector<ObjectPtr> objects = scene.objects();
    for (std::size_t i = 0; i < originals.size(); ++i) {
        Object copy = *originals[i];
        copy.id = added[i];
        copy.name = names.claim(copy.name);
        follow(copy.parent);
        for (auto& [slot, ids] : copy.inputs) {
            std::ranges::for_each(ids, follow);
        }
        objects.push_back(std::make_shared<const Object>(std::move(copy)));
    }
    return {Scene(std::move(objects), scene.settings()), std::move(added)};
}

/// Gives the object the transform that puts it where it is in `scene`, from its present base.
void keepInPlace(const Scene& scene, Object& object) {
    const Affine from = scene.worldTransform(scene.at(object.id).base());
    const Affine to = scene.worldTransform(object.base());
    if (from.matrix() != to.matrix() && !isSingular(to)) {
        const Transform local = object.transform();
        object.setTransform(decompose(to.inverse() * from * local.matrix(), local));
    }
}

Scene keepOnly(const Scene& scene, const IdSet& kept) {
    const auto isGone = [&kept](ObjectId id) { return id != ObjectId::None && !kept.contains(id); };
    std::vector<ObjectPtr> objects;
    for (const ObjectPtr& original : scene.objects()) {
        if (isGone(original->id)) {
            continue;
        }
        Object object = *original;
        while (isGone(object.parent)) {
            object.parent = scene.at(object.parent).parent;
        }
        if (original->base() == original->parent) {
            keepInPlace(scene, object);
        }
        for (auto& [slot, ids] : object.inputs) {
            std::erase_if(ids, isGone);
        }
        std::erase_if(object.inputs, [](const auto& slot) { return slot.second.empty(); });
        objects.push_back(object == *original ? original : std::make_shared<const Object>(object));
    }
    return Scene(std::move(objects), scene.settings());
}

/// Whether following `link` from the object ever reaches one of `ids`.
template <typename Link>
bool isUnder(const Scene& scene, const Object& object, const IdSet& ids, Link link) {
    const Object* next = scene.find(std::invoke(link, object));
    return next && (ids.contains(next->id) || isUnder(scene, *next, ids, link));
}

/// Multiplies numbers and vectors, and their keyframes.
void scaleProperties(Object& object, const std::vector<std::string>& keys, double factor) {
    for (const std::string& key : keys) {
        const auto scaled = [&](const Value& value) {
            const auto* vector = std::get_if<Vec3>(&value);
            Value result =
                vector ? Value(Vec3(factor * *vector)) : Value(factor * std::get<double>(value));
            requireValid(*object.describe(key), result);
            return result;
        };
        object.properties.set(key, scaled(object.properties.at(key)));
        for (Track& track : object.tracks) {
            for (Keyframe& keyframe : track.key == key ? track.keyframes : std::span<Keyframe>()) {
                keyframe.value = scaled(keyframe.value);
            }
        }
    }
}

/// An object that stands in for another keeps the colour and the texture that were chosen for that.
void takeLook(Object& object, const Object& input) {
    for (const char* key : {"colour", "texture"}) {
        if (input.properties.at(key) != input.describe(key)->defaultValue) {
            object.properties.set(key, input.properties.at(key));
        }
    }
}

void mapLinksIn(Values& values, const std::vector<Parameter>& parameters, const LinkMap& map) {
    for (const Parameter& parameter : parameters) {
        const std::string& key = parameter.key;
        if (parameter.type == ParameterType::Data) {
            values.set(key, values.get<DataPtr>(key)->withLinks(map));
        } else if (parameter.isLink() && !values.get<std::string>(key).empty()) {
            values.set(key, map(values.get<std::string>(key)));
        }
    }
}

}  // namespace

Addition addObject(const Scene& scene, Object object, ObjectId input) {
    const Kind* kind = object.kind;
    object.id = ObjectId::None;
    const bool connects = kind && kind->needsInput() && input != ObjectId::None;
    if (connects && kind->replacesInput) {
        takeLook(object, scene.at(input));
    }
    Addition result = append(scene, {std::make_shared<const Object>(std::move(object))});
    if (connects) {
        result.scene = setInputs(result.scene, result.added[0], kind->inputs[0].key, {input});
    }
    return result;
}

Addition addInPlaceOf(const Scene& scene, ObjectId source, Object object,
                      const std::string& suffix) {
    Object hidden = scene.at(source);
    object.name = hidden.name + suffix;
    object.properties = hidden.properties;
    object.properties.set("visible", true);
    object.setTransform(decompose(scene.worldTransform(source)));
    hidden.properties.set("visible", false);
    return addObject(scene.with(std::move(hidden)), std::move(object));
}

Addition merge(const Scene& scene, const Scene& other) {
    return append(scene, other.objects());
}

Addition duplicate(const Scene& scene, std::span<const ObjectId> ids) {
    std::vector<ObjectPtr> originals;
    for (const ObjectId id : withDescendants(scene, ids)) {
        originals.push_back(std::make_shared<const Object>(scene.at(id)));
    }
    return append(scene, originals);
}

Scene extract(const Scene& scene, std::span<const ObjectId> ids) {
    IdSet kept;
    std::vector<ObjectId> pending(ids.begin(), ids.end());
    while (!pending.empty()) {
        const Object& object = scene.at(pending.back());
        pending.pop_back();
        if (kept.insert(object.id).second) {
            std::ranges::copy(object.allInputs(), std::back_inserter(pending));
        }
    }
    return keepOnly(scene, kept);
}

Scene removeObjects(const Scene& scene, std::span<const ObjectId> ids) {
    const std::vector<ObjectId> all = allIds(scene);
    IdSet kept(all.begin(), all.end());
    for (const ObjectId id : ids) {
        kept.erase(id);
    }
    return keepOnly(scene, kept);
}

Scene rename(const Scene& scene, ObjectId id, const std::string& name) {
    Object object = scene.at(id);
    if (tidyName(name).empty()) {
        throw InvalidEdit(message("a name cannot be empty"));
    }
    object.name = NameSet(scene, id).claim(name);
    return scene.with(std::move(object));
}

Scene reparent(const Scene& scene, ObjectId id, ObjectId parent) {
    Object object = scene.at(id);
    object.parent = parent;
    keepInPlace(scene, object);
    return scene.with(std::move(object));
}

Scene setInputs(const Scene& scene, ObjectId id, const std::string& slot,
                const std::vector<ObjectId>& inputs) {
    Object object = scene.at(id);
    const InputSlot* described = object.findSlot(slot);
    if (!described) {
        throw InvalidEdit(message("“%1” has no input “%2”").with(object.name, slot));
    }
    if (inputs.size() > 1 && !described->repeated) {
        throw InvalidEdit(message("the input “%1” takes one object").with(slot));
    }
    if (described == &followSlot() && !inputs.empty()) {
        if (const Object& curve = scene.at(inputs.front()); !curve.kind || !curve.kind->path) {
            throw InvalidEdit(
                message("“%1” is not a curve, so it cannot be followed").with(curve.name));
        }
    }
    object.inputs[slot] = inputs;
    if (inputs.empty()) {
        object.inputs.erase(slot);
    }
    std::vector<Object> changed{object};
    if (described->absorbed ||
        (object.kind->replacesInput && described == &object.kind->inputs.front())) {
        for (const ObjectId input : inputs) {
            changed.insert(changed.begin(), scene.at(input))->properties.set("visible", false);
        }
    }
    return scene.with(std::move(changed));
}

Scene transformObjects(const Scene& scene, std::span<const ObjectId> ids, const Affine& change) {
    const IdSet moving(ids.begin(), ids.end());
    std::vector<Object> changed;
    for (const ObjectId id : ids) {
        Object object = scene.at(id);
        const Affine base = scene.baseTransform(object);
        if (isSingular(base) || isUnder(scene, object, moving, &Object::base)) {
            continue;
        }
        Transform local = object.transform();
        if (change.linear().isIdentity(0)) {
            local.position += base.linear().inverse() * change.translation();
        } else {
            local = decompose(base.inverse() * change * base * local.matrix(), local);
        }
        object.setTransform(local);
        changed.push_back(std::move(object));
    }
    return scene.with(std::move(changed));
}

Scene scaleScene(const Scene& scene, double factor) {
    std::vector<Object> scaled;
    for (const ObjectPtr& original : factor == 1 ? std::span<const ObjectPtr>() : scene.objects()) {
        // A follower's transform and its travel are measured in the world, as a root's are.
        const bool follows = original->followed() != ObjectId::None;
        if (follows || original->base() == ObjectId::None) {
            Object& object = scaled.emplace_back(*original);
            scaleProperties(object, {"position", "scale"}, factor);
            if (follows) {
                scaleProperties(object, {"follow_speed", "follow_start"}, factor);
            }
        }
    }
    return scene.with(std::move(scaled));
}

Scene mapLinks(const Scene& scene, const LinkMap& map) {
    std::vector<Object> objects;
    for (const ObjectPtr& object : scene.objects()) {
        objects.push_back(withLinksMapped(*object, map));
    }
    return scene.with(std::move(objects));
}

Object withLinksMapped(Object object, const LinkMap& map) {
    mapLinksIn(object.properties, commonProperties(), map);
    if (object.kind) {
        mapLinksIn(object.parameters, object.kind->parameters, map);
    }
    return object;
}

std::vector<ObjectId> allIds(const Scene& scene) {
    std::vector<ObjectId> ids;
    std::ranges::transform(scene.objects(), std::back_inserter(ids), &Object::id);
    return ids;
}

std::vector<ObjectId> withDescendants(const Scene& scene, std::span<const ObjectId> ids) {
    const IdSet roots(ids.begin(), ids.end());
    std::vector<ObjectId> result;
    for (const ObjectPtr& object : scene.objects()) {
        if (roots.contains(object->id) || isUnder(scene, *object, roots, &Object::parent)) {
            result.push_back(object->id);
        }
    }
    return result;
}

}  // namespace formwright
