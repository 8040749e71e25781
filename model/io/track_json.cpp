#include "model/io/track_json.h"

#include "model/data/json_fields.h"
#include "model/io/value_json.h"
#include "model/scene/keyframes.h"

namespace formwright {
namespace {

/// In the order of Easing.
constexpr std::array<std::string_view, 3> easingNames{"smooth", "linear", "hold"};

Easing readEasing(const Json& json) {
    const std::string name = readText(json);
    const auto* found = std::ranges::find(easingNames, name);
    if (found == easingNames.end()) {
        throw InvalidInput(message("expected smooth, linear or hold, not “%1”").with(name));
    }
    return static_cast<Easing>(found - easingNames.begin());
}

Track readTrack(const Json& list, const Address& address, const Object& object) {
    const Parameter parameter = describeAnimated(object, address);
    if (!list.is_array() || list.empty()) {
        throw InvalidInput(message("expected a list of at least one keyframe"));
    }
    Track track{address.key, address.element};
    for (const Json& json : list) {
        const int frame = readField(json, "frame", readInt);
        const int least = track.keyframes.empty() ? 0 : track.keyframes.back().frame + 1;
        if (frame < least || frame > maxFrame) {
            throw InvalidInput(message("the frames must rise, within 0 to %1").with(maxFrame));
        }
        track.keyframes.push_back(
            {frame, valueFromJson(parameter, field(json, "value")),
             json.contains("easing") ? readField(json, "easing", readEasing) : Easing::Smooth});
    }
    return track;
}

}  // namespace

Json tracksToJson(const Object& object) {
    Json json = Json::object();
    for (const Track& track : object.tracks) {
        Json& list =
            json[track.point ? track.key + "[" + std::to_string(*track.point) + "]" : track.key];
        for (const Keyframe& keyframe : track.keyframes) {
            list.push_back({{"frame", keyframe.frame},
                            {"value", valueToJson(keyframe.value)},
                            {"easing", easingNames[static_cast<int>(keyframe.easing)]}});
        }
    }
    return json;
}

void readTracks(const Json& json, Object& object) {
    if (!json.is_object()) {
        throw InvalidInput(message("“%1” must be in braces").with("keyframes"));
    }
    object.tracks.clear();
    for (const auto& item : json.items()) {
        setTrack(object, within(message("the keyframes of “%1”").with(item.key()), [&] {
                     return readTrack(item.value(), parseAddress(object.id, item.key()), object);
                 }));
    }
}

}  // namespace formwright
