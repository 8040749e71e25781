#include "model/scene/keyframes.h"

#include <algorithm>
#include <map>

#include "model/scene/pose.h"

namespace formwright {
namespace {

/// Has `change` edit the track at each address, which is empty if there is none yet.
template <typename Change>
Scene withTracksChanged(const Scene& scene, std::span<const Address> addresses,
                        const Change& change) {
    std::map<ObjectId, Object> changed;
    for (const Address& address : addresses) {
        Object& object =
            changed.try_emplace(address.object, scene.at(address.object)).first->second;
        const Track* old = object.findTrack(address.key, address.element);
        Track track = old ? *old : Track{address.key, address.element};
        change(address, track);
        setTrack(object, std::move(track));
    }
    std::vector<Object> objects;
    for (auto& [id, object] : changed) {
        std::erase_if(object.tracks, [](const Track& track) { return track.keyframes.empty(); });
        if (object.pose) {
            applyTracks(object, object.pose->frame);
            object.pose->fault.reset();
        }
        objects.push_back(std::move(object));
    }
    return scene.with(std::move(objects));
}

}  // namespace

Scene withKeyframes(const Scene& scene, std::span<const Address> addresses, int frame) {
    return withTracksChanged(scene, addresses, [&](const Address& address, Track& track) {
        if (!scene.at(address.object).kind) {
            throw InvalidEdit(message("an object of an unknown kind cannot take keyframes"));
        }
        describeAnimated(scene.at(address.object), address);
        track.set(frame, valueAt(scene, address));
    });
}

Scene withoutKeyframes(const Scene& scene, std::span<const Address> addresses,
                       const std::set<int>& frames) {
    return withTracksChanged(scene, addresses, [&](const Address& /*address*/, Track& track) {
        std::erase_if(track.keyframes,
                      [&](const Keyframe& keyframe) { return frames.contains(keyframe.frame); });
    });
}

Scene withKeyframesMoved(const Scene& scene, std::span<const Address> addresses,
                         const std::set<int>& frames, int offset) {
    if (!frames.empty() && (*frames.begin() + offset < 0 || *frames.rbegin() + offset > maxFrame)) {
        throw InvalidEdit(message("a keyframe must lie from frame 0 to %1").with(maxFrame));
    }
    return withTracksChanged(scene, addresses, [&](const Address& /*address*/, Track& track) {
        std::map<int, Keyframe> placed;
        for (Keyframe& keyframe : std::exchange(track.keyframes, {})) {
            if (frames.contains(keyframe.frame)) {
                keyframe.frame += offset;
                placed.insert_or_assign(keyframe.frame, keyframe);
            } else {
                placed.try_emplace(keyframe.frame, keyframe);
            }
        }
        for (auto& [frame, keyframe] : placed) {
            track.keyframes.push_back(std::move(keyframe));
        }
    });
}

Scene withEasing(const Scene& scene, std::span<const Address> addresses,
                 const std::set<int>& frames, Easing easing) {
    return withTracksChanged(scene, addresses, [&](const Address& /*address*/, Track& track) {
        for (Keyframe& keyframe : track.keyframes) {
            keyframe.easing = frames.contains(keyframe.frame) ? easing : keyframe.easing;
        }
    });
}

std::vector<Address> animatedValues(const Object& object) {
    std::vector<Address> addresses;
    addresses.reserve(object.tracks.size());
    for (const Track& track : object.tracks) {
        addresses.push_back({object.id, track.key, track.point});
    }
    return addresses;
}

std::set<int> keyedFrames(const Scene& scene, std::span<const Address> addresses) {
    std::set<int> frames;
    for (const Address& address : addresses) {
        if (const Track* track = scene.at(address.object).findTrack(address.key, address.element)) {
            for (const Keyframe& keyframe : track->keyframes) {
                frames.insert(keyframe.frame);
            }
        }
    }
    return frames;
}

Parameter describeAnimated(const Object& object, const Address& address) {
    Parameter parameter = describe(object, address);
    const bool isPoint = object.hasHandles() && address.key == object.kind->handles;
    if (!canAnimate(parameter.type) || address.element.has_value() != isPoint) {
        throw InvalidEdit(message("“%1” cannot take keyframes: only a whole number, vector or "
                                  "colour can, or a control point")
                              .with(address.key));
    }
    return parameter;
}

void setTrack(Object& object, Track track) {
    const auto order = [](const Track& each) { return std::tie(each.key, each.point); };
    const auto place = std::ranges::lower_bound(object.tracks, order(track), {}, order);
    if (place != object.tracks.end() && order(*place) == order(track)) {
        *place = std::move(track);
    } else {
        object.tracks.insert(place, std::move(track));
    }
}

}  // namespace formwright
