#include "model/scene/object.h"

#include <nlohmann/json.hpp>

namespace formwright {
namespace {

std::vector<Parameter> makeCommonProperties() {
    return {
        {.key = "visible",
         .label = message("Visible"),
         .help = message("Whether it is drawn and exported. A hidden object still feeds others."),
         .type = ParameterType::Bool,
         .defaultValue = true},
        {.key = "locked",
         .label = message("Locked"),
         .help = message("Keeps it from being picked in the viewport, changed or deleted."),
         .type = ParameterType::Bool,
         .defaultValue = false},
        {.key = "position",
         .label = message("Position"),
         .help = message("Where its origin lies, in its parent's space."),
         .type = ParameterType::Vector,
         .defaultValue = Vec3(0, 0, 0),
         .range = {-1e9, 1e9},
         .unit = Unit::Metres},
        {.key = "rotation",
         .label = message("Rotation"),
         .help = message("Turns about X, then Y, then Z."),
         .type = ParameterType::Vector,
         .defaultValue = Vec3(0, 0, 0),
         .range = {-1e6, 1e6},
         .unit = Unit::Degrees},
        {.key = "scale",
         .label = message("Scale"),
         .help = message("Stretches it along its own axes. A negative factor mirrors it."),
         .type = ParameterType::Vector,
         .defaultValue = Vec3(1, 1, 1),
         .range = {-1e6, 1e6}},
        {.key = "colour",
         .label = message("Colour"),
         .help = message("Red, green and blue from 0 to 1. Tints the texture, and any materials "
                         "and vertex colours that came with the geometry."),
         .type = ParameterType::Colour,
         .defaultValue = Vec3(0.78, 0.76, 0.72),
         .range = {0, 1}},
        {.key = "texture",
         .label = message("Texture"),
         .help = message("An image laid over the surface by its UVs. It is linked, not copied."),
         .type = ParameterType::Image,
         .defaultValue = std::string()},
    };
}

std::vector<Parameter> makeFollowProperties() {
    return {
        {.key = "follow_speed",
         .label = message("Speed"),
         .help = message("How many metres a second it travels along the curve that it follows."),
         .type = ParameterType::Float,
         .defaultValue = 1.0,
         .range = {-1e6, 1e6}},
        {.key = "follow_start",
         .label = message("Start"),
         .help = message("How far along the curve it is at time 0. For timing of your own, give "
                         "this keyframes and set the speed to 0."),
         .type = ParameterType::Float,
         .defaultValue = 0.0,
         .range = {-1e9, 1e9},
         .unit = Unit::Metres},
        {.key = "follow_end",
         .label = message("At the end"),
         .help = message("What it does when it reaches the end of the curve."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("repeat"),
         .choices = {{"repeat", message("Start again")},
                     {"stop", message("Stop")},
                     {"return", message("Go back")}}},
        {.key = "follow_turn",
         .label = message("Face ahead"),
         .help = message("Turns its Z axis along the curve, and keeps its Y axis upward."),
         .type = ParameterType::Bool,
         .defaultValue = true},
    };
}

}  // namespace

const InputSlot& followSlot() {
    static const InputSlot slot{"follow", message("Follow"),
                                message("A curve to travel along at constant speed. The object's "
                                        "transform is then measured from its place on the curve."),
                                PayloadType::Curve, true};
    return slot;
}

const std::vector<Parameter>& commonProperties() {
    static const std::vector<Parameter> properties = [] {
        std::vector<Parameter> all = makeCommonProperties();
        std::ranges::move(makeFollowProperties(), std::back_inserter(all));
        return all;
    }();
    return properties;
}

const std::vector<PropertyGroup>& propertyGroups() {
    static const std::vector<PropertyGroup> groups{
        {message("Transform"), {"position", "rotation", "scale"}},
        {message("Material"), {"colour", "texture"}}};
    return groups;
}

Transform Object::transform() const {
    return {properties.get<Vec3>("position"), properties.get<Vec3>("rotation"),
            properties.get<Vec3>("scale")};
}

void Object::setTransform(const Transform& transform) {
    const Values values{{"position", transform.position},
                        {"rotation", transform.rotation},
                        {"scale", transform.scale}};
    for (const auto& [key, value] : values) {
        requireValid(*describe(key), value);
        properties.set(key, value);
    }
}

Material Object::material() const {
    return {"", properties.get<Vec3>("colour").cast<float>(),
            properties.get<std::string>("texture")};
}

const Parameter* Object::describe(std::string_view key) const {
    const Parameter* property = findParameter(commonProperties(), key);
    return property || !kind ? property : findParameter(kind->parameters, key);
}

const Value& Object::value(std::string_view key) const {
    return properties.contains(key) ? properties.at(key) : parameters.at(key);
}

void Object::setValue(const std::string& key, Value value) {
    (properties.contains(key) ? properties : parameters).set(key, std::move(value));
}

Handles Object::handles() const {
    if (!hasHandles()) {
        return {};
    }
    return kind->points.show ? kind->points.show(parameters, pose ? pose->time : 0)
                             : parameters.get<DataPtr>(kind->handles)->handles();
}

PointArray Object::storedPoints() const {
    return hasHandles() ? parameters.get<DataPtr>(kind->handles)->handles().points : PointArray();
}

const InputSlot* Object::findSlot(std::string_view key) const {
    if (!kind) {
        return nullptr;
    }
    return key == followSlot().key ? &followSlot() : kind->findSlot(key);
}

ObjectId Object::followed() const {
    const auto slot = inputs.find(followSlot().key);
    return slot == inputs.end() || !findSlot(slot->first) ? ObjectId::None : slot->second.front();
}

const Track* Object::findTrack(std::string_view key, std::optional<std::uint32_t> point) const {
    const auto place = [](const Track& track) {
        return std::pair(std::string_view(track.key), track.point);
    };
    const auto found = std::ranges::lower_bound(tracks, std::pair(key, point), {}, place);
    return found != tracks.end() && place(*found) == std::pair(key, point) ? &*found : nullptr;
}

ObjectId Object::base() const {
    if (followed() != ObjectId::None) {
        return followed();
    }
    if (kind && kind->worksOnInput) {
        if (const auto slot = inputs.find(kind->inputs.front().key); slot != inputs.end()) {
            return slot->second.front();
        }
    }
    return parent;
}

std::vector<ObjectId> Object::allInputs() const {
    std::vector<ObjectId> all;
    for (const auto& [slot, ids] : inputs) {
        all.insert(all.end(), ids.begin(), ids.end());
    }
    return all;
}

bool Object::operator==(const Object& other) const {
    const bool sameForeign =
        foreign == other.foreign || (foreign && other.foreign && *foreign == *other.foreign);
    return id == other.id && name == other.name && kindId == other.kindId &&
           parent == other.parent && properties == other.properties &&
           parameters == other.parameters && inputs == other.inputs && tracks == other.tracks &&
           sameForeign;
}

Object makeObject(const Kind& kind, const Preset* preset) {
    Object object;
    object.name = object.kindId = kind.id;
    object.kind = &kind;
    object.parameters = defaultValues(kind.parameters);
    for (const auto& [key, value] : preset ? preset->values() : Values()) {
        object.setValue(key, value);
    }
    return object;
}

}  // namespace formwright
