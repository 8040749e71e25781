#include "model/scene/following.h"

#include <cmath>
#include <map>
#include <set>

#include "model/scene/edits.h"

namespace formwright {
namespace {

double distanceAlong(const Object& object, double length) {
    const Values& values = object.properties;
    const double travelled =
        values.get<double>("follow_start") + values.get<double>("follow_speed") * object.pose->time;
    const auto& end = values.get<std::string>("follow_end");
    if (end == "stop" || length == 0 || (travelled >= 0 && travelled <= length)) {
        return travelled;
    }
    return end == "repeat" ? travelled - length * std::floor(travelled / length)
                           : std::abs(std::remainder(travelled, 2 * length));
}

/// Places followers after whatever their curves ride on.
class Placer {
public:
    explicit Placer(Scene& scene) : scene_(scene) {}

    void place(ObjectId id) {
        if (id == ObjectId::None || !placed_.insert(id).second) {
            return;
        }
        place(scene_.at(id).base());
        const ObjectId curve = scene_.at(id).followed();
        if (curve == ObjectId::None) {
            return;
        }
        if (!paths_.contains(curve)) {
            paths_.emplace(curve, worldPath(scene_, curve));
        }
        if (const std::optional<Path>& path = paths_.at(curve)) {
            Object object = scene_.at(id);
            Affine& ride = object.pose->ride.emplace(
                path->frameAt(path->placeAt(distanceAlong(object, path->length()))));
            if (!object.properties.get<bool>("follow_turn")) {
                ride.linear().setIdentity();
            }
            scene_ = scene_.with(std::move(object));
        }
    }

private:
    Scene& scene_;
    std::set<ObjectId> placed_;
    std::map<ObjectId, std::optional<Path>> paths_;
};

}  // namespace

std::optional<Path> worldPath(const Scene& scene, ObjectId id) {
    const Object* object = scene.find(id);
    if (!object || !object->kind || !object->kind->path) {
        return std::nullopt;
    }
    Values values = object->parameters;
    if (const std::string& key = object->kind->handles; !key.empty()) {
        values.set(key, values.get<DataPtr>(key)->withPoints(object->handles().points));
    }
    try {
        return Path(transformed(object->kind->path(values), scene.worldTransform(id)));
    } catch (const Error&) {
        return std::nullopt;  // The curve's own evaluation reports it.
    }
}

Scene withFollowersPlaced(Scene scene) {
    const Scene before = scene;
    Placer placer(scene);
    for (const ObjectPtr& object : before.objects()) {
        if (object->followed() != ObjectId::None) {
            placer.place(object->id);
        }
    }
    return scene;
}

Scene follow(const Scene& scene, ObjectId id, ObjectId curve) {
    const Scene linked =
        setInputs(scene, id, followSlot().key, std::vector(curve == ObjectId::None ? 0 : 1, curve));
    Object object = linked.at(id);
    Transform transform = object.transform();
    const Affine parent = linked.worldTransform(object.base());
    if (curve != ObjectId::None) {
        transform.position.setZero();
    } else if (!isSingular(parent)) {
        transform = decompose(parent.inverse() * scene.worldTransform(id), transform);
    }
    object.setTransform(transform);
    return linked.with(std::move(object));
}

}  // namespace formwright
