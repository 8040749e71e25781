#include "model/io/project.h"

#include <QDir>
#include <QFileInfo>

#include "geometry/formats/text_encoding.h"
#include "model/data/json_fields.h"
#include "model/io/files.h"
#include "model/io/json_text.h"
#include "model/io/track_json.h"
#include "model/io/value_json.h"
#include "model/kinds/registry.h"
#include "model/scene/edits.h"
#include "model/scene/names.h"
#include "model/words.h"

namespace formwright {
namespace {

Json idToJson(ObjectId id) {
    return id == ObjectId::None ? Json() : Json(static_cast<std::uint32_t>(id));
}

ObjectId readId(const Json& json) {
    if (!json.is_null() && readInt(json) < 1) {
        throw InvalidInput(message("an id must be 1 or more"));
    }
    return json.is_null() ? ObjectId::None : static_cast<ObjectId>(readInt(json));
}

void writeValues(const std::vector<Parameter>& parameters, const Values& values, Json& json) {
    for (const Parameter& parameter : parameters) {
        json[parameter.key] = valueToJson(values.at(parameter.key));
    }
}

void readValues(const std::vector<Parameter>& parameters, const Json& json, Values& values) {
    for (const Parameter& parameter : parameters) {
        if (json.contains(parameter.key)) {
            values.set(parameter.key, valueFromJson(parameter, json[parameter.key]));
        }
    }
}

/// Writes over the object's foreign text, so whatever this version does not know stays in place.
Json objectToJson(const Object& object) {
    Json json = object.foreign ? *object.foreign : Json::object();
    json["id"] = idToJson(object.id);
    json["name"] = object.name;
    json["kind"] = object.kindId;
    json["parent"] = idToJson(object.parent);
    writeValues(commonProperties(), object.properties, json);
    json["inputs"] = Json::object();
    for (const auto& [slot, ids] : object.inputs) {
        std::ranges::transform(ids, std::back_inserter(json["inputs"][slot]), idToJson);
    }
    if (object.kind) {
        writeValues(object.kind->parameters, object.parameters, json["parameters"]);
        json["keyframes"] = tracksToJson(object);
    }
    return json;
}

/// The keys, of the object and of its parameters, that this version has no use for.
std::vector<std::string> unknownKeys(const Kind& kind, const Json& json) {
    static const std::vector<std::string> structure{"id",     "name",       "kind",     "parent",
                                                    "inputs", "parameters", "keyframes"};
    std::vector<std::string> keys;
    for (const auto& [key, value] : json.items()) {
        if (std::ranges::count(structure, key) == 0 && !findParameter(commonProperties(), key)) {
            keys.push_back(key);
        }
    }
    if (json.contains("parameters")) {
        for (const auto& [key, value] : json["parameters"].items()) {
            if (!findParameter(kind.parameters, key)) {
                keys.push_back(key);
            }
        }
    }
    return keys;
}

const Json& optionalGroup(const Json& json, const char* key) {
    static const Json nothing = Json::object();
    const Json& group = json.contains(key) && !json[key].is_null() ? json[key] : nothing;
    if (!group.is_object()) {
        throw InvalidInput(message("“%1” must be in braces").with(key));
    }
    return group;
}

void readInputs(const Json& inputs, Object& object) {
    for (const auto& [slot, ignored] : inputs.items()) {
        for (const Json& id : arrayField(inputs, slot.c_str())) {
            object.inputs[slot].push_back(readId(id));
        }
        const InputSlot* described = object.findSlot(slot);
        if (described && !described->repeated && inputs[slot].size() > 1) {
            throw InvalidInput(message("the input “%1” takes one object").with(slot));
        }
    }
}

/// What a hand-written file leaves out gets its default.
Object readObject(const Json& json) {
    const std::string kindId = readField(json, "kind", readText);
    const Kind* kind = findKind(kindId);
    Object object = kind ? makeObject(*kind) : Object();
    object.kindId = kindId;
    object.name = json.contains("name") ? readField(json, "name", readText) : kindId;
    object.id = json.contains("id") ? readField(json, "id", readId) : ObjectId::None;
    object.parent = json.contains("parent") ? readField(json, "parent", readId) : ObjectId::None;
    readValues(commonProperties(), json, object.properties);
    readInputs(optionalGroup(json, "inputs"), object);
    if (kind) {
        readValues(kind->parameters, optionalGroup(json, "parameters"), object.parameters);
        readTracks(optionalGroup(json, "keyframes"), object);
    }
    if (!kind || !unknownKeys(*kind, json).empty()) {
        object.foreign = std::make_shared<const Json>(json);
    }
    return object;
}

std::vector<ObjectPtr> readObjects(const Json& list) {
    std::vector<Object> objects;
    std::uint32_t lastId = 0;
    for (const Json& json : list) {
        const bool named = json.contains("name") && json["name"].is_string();
        const Message place = named ? message("object “%1”").with(readText(json["name"]))
                                    : message("object %1").with(objects.size() + 1);
        objects.push_back(within(place, [&json] { return readObject(json); }));
        lastId = std::max(lastId, static_cast<std::uint32_t>(objects.back().id));
    }
    NameSet names;
    std::vector<ObjectPtr> result;
    for (Object& object : objects) {
        object.id = object.id == ObjectId::None ? ObjectId{++lastId} : object.id;
        object.name = names.claim(object.name);
        result.push_back(std::make_shared<const Object>(std::move(object)));
    }
    return result;
}

void requireKnownFormat(const Json& json) {
    if (!json.contains("format") || json["format"] != "formwright") {
        throw InvalidInput(message("it is not a Formwright project"));
    }
    const int version = readField(json, "version", readInt);
    if (version > projectVersion) {
        throw InvalidInput(
            message("it has format version %1, and this Formwright reads up to version %2")
                .with(version, projectVersion));
    }
    if (version < 1) {
        throw InvalidInput(message("there is no format version %1").with(version));
    }
}

SceneSettings readSettings(const Json& json) {
    SceneSettings settings;
    if (json.contains("frame_rate")) {
        settings.frameRate = readField(json, "frame_rate", readNumber);
    }
    if (json.contains("first_frame")) {
        settings.firstFrame = readField(json, "first_frame", readInt);
    }
    if (json.contains("last_frame")) {
        settings.lastFrame = readField(json, "last_frame", readInt);
    }
    return settings;
}

}  // namespace

std::string writeProject(const Scene& scene, const QString& folder) {
    const Scene linked = folder.isEmpty() ? scene : mapLinks(scene, [&](const std::string& path) {
        const bool isBuiltIn = path.starts_with(":/");
        return isBuiltIn ? path : QDir(folder).relativeFilePath(toQString(path)).toStdString();
    });
    Json json{{"format", "formwright"},
              {"version", projectVersion},
              {"frame_rate", scene.settings().frameRate},
              {"first_frame", scene.settings().firstFrame},
              {"last_frame", scene.settings().lastFrame},
              {"objects", Json::array()}};
    for (const ObjectPtr& object : linked.objects()) {
        json["objects"].push_back(objectToJson(*object));
    }
    return formatJson(json);
}

Scene readProject(std::string_view bytes, const QString& folder) {
    const Json json = parseJson(bytes);
    requireKnownFormat(json);
    const Scene scene(readObjects(arrayField(json, "objects")), readSettings(json));
    return mapLinks(scene, [&folder](const std::string& path) {
        return QDir::cleanPath(QDir(folder).absoluteFilePath(toQString(path))).toStdString();
    });
}

bool looksLikeProject(std::string_view bytes) {
    const DecodedText text(bytes);
    const std::size_t first = text.view().find_first_not_of(" \t\r\n");
    return first != std::string_view::npos && text.view()[first] == '{' &&
           text.view().find("\"formwright\"") != std::string_view::npos;
}

void saveProject(const Scene& scene, const QString& path) {
    writeFile(path, writeProject(scene, QFileInfo(path).absolutePath()));
}

std::vector<Message> foreignWarnings(const Object& object) {
    if (!object.kind) {
        return {
            message(
                "this version does not know the kind “%1”; the object is kept, but makes nothing")
                .with(object.kindId)};
    }
    if (!object.foreign) {
        return {};
    }
    const std::string keys = listOf(unknownKeys(*object.kind, *object.foreign), std::identity());
    return {message("this version keeps but does not use: %1").with(keys)};
}

}  // namespace formwright
