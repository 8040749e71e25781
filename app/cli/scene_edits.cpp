#include "app/cli/scene_edits.h"

#include "geometry/formats/text_encoding.h"
#include "model/data/json_fields.h"
#include "model/io/files.h"
#include "model/io/json_text.h"
#include "model/io/track_json.h"
#include "model/io/value_json.h"
#include "model/kinds/registry.h"
#include "model/scene/address.h"
#include "model/scene/edits.h"
#include "model/words.h"

namespace formwright {
namespace {

Addition add(const Scene& scene, const std::string& text) {
    const std::size_t colon = text.find(':');
    const Kind& kind = kindNamed(text.substr(0, colon));
    const std::string name =
        colon == std::string::npos ? kind.presets[0].id : text.substr(colon + 1);
    const auto preset = std::ranges::find(kind.presets, name, &Preset::id);
    if (preset == kind.presets.end()) {
        throw InvalidEdit(message("%1 has no preset “%2”; it has %3")
                              .with(kind.id, name, listOf(kind.presets, &Preset::id)));
    }
    const ObjectId before = scene.empty() ? ObjectId::None : scene.objects().back()->id;
    return addObject(scene, makeObject(kind, &*preset), before);
}

/// The PATH of @PATH.
std::optional<std::string> pathIn(const std::string& value) {
    return value.starts_with('@') && !value.starts_with("@@") ? std::optional(value.substr(1))
                                                              : std::nullopt;
}

std::string expanded(const std::string& value) {
    if (const std::optional<std::string> path = pathIn(value)) {
        const QByteArray bytes = readFile(toQString(*path));
        return toUtf8(DecodedText(viewOf(bytes)).view());
    }
    return value.starts_with("@@") ? value.substr(1) : value;
}

ObjectId objectNamed(const Scene& scene, const std::string& name) {
    const Object* object = scene.find(name);
    if (!object) {
        throw InvalidEdit(message("there is no object “%1”; there are: %2")
                              .with(name, listOf(scene.objects(), &Object::name)));
    }
    return object->id;
}

/// Nothing, one name, or a JSON list of names.
std::vector<ObjectId> objectsNamed(const Scene& scene, const std::string& text) {
    if (text.empty()) {
        return {};
    }
    if (scene.find(text) || !text.starts_with('[') || !Json::accept(text)) {
        return {objectNamed(scene, text)};
    }
    std::vector<ObjectId> ids;
    for (const Json& name : parseJson(text)) {
        ids.push_back(objectNamed(scene, name.is_string() ? readText(name) : name.dump()));
    }
    return ids;
}

std::vector<std::string> keysOf(const Object& object) {
    std::vector<std::string> keys;
    if (object.kind) {
        std::ranges::transform(object.kind->parameters, std::back_inserter(keys), &Parameter::key);
        std::ranges::transform(object.kind->inputs, std::back_inserter(keys), &InputSlot::key);
    }
    std::ranges::transform(commonProperties(), std::back_inserter(keys), &Parameter::key);
    keys.insert(keys.end(), {"name", "parent", "follow", "keyframes"});
    return keys;
}

Scene setOne(const Scene& scene, const Address& address, const std::string& value) {
    Object object = scene.at(address.object);
    if (!address.element && address.key == "name") {
        return rename(scene, object.id, value);
    }
    if (!address.element && address.key == "parent") {
        // Unlike in the editor, the numbers of its transform stay, so the order of edits is free.
        object.parent = value.empty() ? ObjectId::None : objectNamed(scene, value);
        return scene.with(std::move(object));
    }
    if (!address.element && address.key == "keyframes" && object.kind) {
        try {
            readTracks(parseJson(value), object);
        } catch (const InvalidInput& error) {
            throw InvalidEdit(error.reason());
        }
        return scene.with(std::move(object));
    }
    if (!address.element && object.findSlot(address.key)) {
        return setInputs(scene, object.id, address.key, objectsNamed(scene, value));
    }
    return withValue(scene, address, valueFromText(describe(scene, address), value));
}

void set(EditedScene& edited, const std::string& text, ObjectId lastAdded) {
    Scene& scene = edited.scene;
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
        throw InvalidEdit(message("--set takes PARAM=VALUE, not “%1”").with(text));
    }
    const std::size_t dot = text.rfind('.', equals);
    const std::size_t keyStart = dot == std::string::npos ? 0 : dot + 1;
    Address address = parseAddress(ObjectId::None, text.substr(keyStart, equals - keyStart));

    const ObjectId named = keyStart == 0 ? lastAdded : objectNamed(scene, text.substr(0, dot));
    const std::vector<ObjectId> candidates =
        named == ObjectId::None ? allIds(scene) : std::vector{named};
    if (candidates.empty()) {
        throw InvalidEdit(message("there is no object to set “%1” on").with(address.key));
    }
    std::vector<ObjectId> targets = candidates;
    std::erase_if(targets, [&](ObjectId id) {
        return std::ranges::count(keysOf(scene.at(id)), address.key) == 0;
    });
    if (targets.empty()) {
        const Object& last = scene.at(candidates.back());
        throw InvalidEdit(message("there is no parameter “%1”; “%2” has %3")
                              .with(address.key, last.name, listOf(keysOf(last), std::identity())));
    }
    const std::string typed = text.substr(equals + 1);
    const std::string value = expanded(typed);
    for (const ObjectId id : targets) {
        address.object = id;
        scene = setOne(scene, address, value);
        edited.given[{id, address.key}] = pathIn(typed).value_or("");
    }
}

}  // namespace

EditedScene applyEdits(EditedScene edited, std::span<const Edit> edits) {
    const Scene original = edited.scene;
    ObjectId lastAdded = ObjectId::None;
    for (const Edit& edit : edits) {
        if (edit.action == Edit::Action::Add) {
            const Addition addition = add(edited.scene, edit.text);
            edited.scene = addition.scene;
            lastAdded = addition.added.front();
            edited.added.insert(lastAdded);
        } else {
            set(edited, edit.text, lastAdded);
        }
    }
    for (const ObjectPtr& object : edited.scene.objects()) {
        if (object.get() != original.find(object->id) && object->kind && object->kind->check) {
            object->kind->check(object->parameters);
        }
    }
    return edited;
}

const Kind& kindNamed(const std::string& id) {
    const Kind* kind = findKind(id);
    if (!kind) {
        throw InvalidEdit(
            message("there is no kind “%1”; there are %2").with(id, listOf(allKinds(), &Kind::id)));
    }
    return *kind;
}

std::vector<ObjectId> objectsMatching(const Scene& scene, std::span<const std::string> words) {
    const auto matches = [](const Object& object, const std::string& word) {
        return object.name == word || object.kindId == word;
    };
    for (const std::string& word : words) {
        if (!findKind(word) && std::ranges::none_of(scene.objects(), [&](const ObjectPtr& object) {
                return matches(*object, word);
            })) {
            throw InvalidEdit(message("--only: there is no kind or object “%1”").with(word));
        }
    }
    std::vector<ObjectId> ids = allIds(scene);
    std::erase_if(ids, [&](ObjectId id) {
        return std::ranges::none_of(words,
                                    [&](const auto& word) { return matches(scene.at(id), word); });
    });
    if (ids.empty()) {
        throw InvalidInput(message("--only: the scene has no object of the kind %1")
                               .with(listOf(words, std::identity())));
    }
    return ids;
}

}  // namespace formwright
