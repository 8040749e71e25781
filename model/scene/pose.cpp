#include "model/scene/pose.h"

#include <cmath>

#include "geometry/core/error.h"
#include "model/scene/following.h"

namespace formwright {
namespace {

bool moves(const Object& object) {
    const bool driven = object.kind && object.kind->points.isDriven &&
                        object.kind->points.isDriven(object.parameters);
    return driven || object.pose || !object.tracks.empty() || object.followed() != ObjectId::None;
}

/// Gives every animated value what `valueOf` returns for its track.
template <typename ValueOf>
void setAnimatedValues(Object& object, const ValueOf& valueOf) {
    std::vector<PointMove> points;
    for (const Track& track : object.tracks) {
        if (track.point) {
            points.push_back({*track.point, std::get<Vec3>(valueOf(track))});
        } else {
            object.setValue(track.key, valueOf(track));
        }
    }
    if (!points.empty()) {
        const std::string& key = object.kind->handles;
        object.parameters.set(key, object.parameters.get<DataPtr>(key)->withPoints(
                                       object.storedPoints().moved(points)));
    }
}

/// A point that rides on others is stored indirectly, and comes back with rounding error.
bool differs(const Value& a, const Value& b) {
    const auto* point = std::get_if<Vec3>(&a);
    return point ? (*point - std::get<Vec3>(b)).norm() > 1e-12 * point->norm() : a != b;
}

void keyWhatChanged(Object& object) {
    const PointArray points = object.storedPoints();
    for (Track& track : object.tracks) {
        if (track.point && *track.point >= points.size()) {
            throw InvalidEdit(message("control point %1 of “%2” has keyframes, so it must stay")
                                  .with(*track.point, object.name));
        }
        const Value value = track.point ? points[*track.point] : object.value(track.key);
        const bool isUnposed = track.point && object.pose->fault;
        const Value shown =
            isUnposed ? track.keyframes.front().value : track.at(object.pose->frame);
        if (differs(value, shown)) {
            track.set(static_cast<int>(std::lround(object.pose->frame)), value);
        }
    }
}

/// A time that was made from a whole frame gives that frame back exactly.
double frameAt(double time, const SceneSettings& settings) {
    const double frame = time * settings.frameRate;
    return std::abs(frame - std::round(frame)) < 1e-7 ? std::round(frame) : frame;
}

}  // namespace

Scene posed(const Scene& scene, double time) {
    const double frame = frameAt(time, scene.settings());
    std::vector<Object> moving;
    for (const ObjectPtr& original : scene.objects()) {
        if (moves(*original)) {
            Object& object = moving.emplace_back(*original);
            object.pose = Pose{time, frame};
            try {
                applyTracks(object, frame);
            } catch (const Error& failure) {
                object.pose->fault = failure.reason();
            }
        }
    }
    return moving.empty() ? scene : withFollowersPlaced(scene.with(std::move(moving)));
}

void applyTracks(Object& object, double frame) {
    setAnimatedValues(object, [frame](const Track& track) { return track.at(frame); });
}

Scene unposed(const Scene& scene) {
    std::vector<Object> stored;
    for (const ObjectPtr& original : scene.objects()) {
        if (original->pose) {
            Object& object = stored.emplace_back(*original);
            keyWhatChanged(object);
            object.pose.reset();
            // What lies under keyframes is never seen, and must not depend on the frame.
            setAnimatedValues(object,
                              [](const Track& track) { return track.keyframes.front().value; });
        }
    }
    return stored.empty() ? scene : scene.with(std::move(stored));
}

}  // namespace formwright
