#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "geometry/core/mesh.h"
#include "model/scene/kind.h"
#include "model/scene/track.h"
#include "model/scene/transform.h"

namespace formwright {

/// Stays with an object through every edit, and in its file.
enum class ObjectId : std::uint32_t { None = 0 };

/// What every object has, whatever its kind, in groups as the inspector shows them.
struct PropertyGroup {
    Message label;
    std::vector<std::string> keys;
};

const std::vector<Parameter>& commonProperties();
const std::vector<PropertyGroup>& propertyGroups();

/// The input slot that every object has, for a curve to travel along.
const InputSlot& followSlot();

/// The moment that an object of a posed scene is shown at.
struct Pose {
    double time = 0;
    double frame = 0;
    std::optional<Affine> ride{};  ///< Its place on the curve that it follows, in the world.

    /// Why its keyframed points make no valid shape at this frame. They then lie as they are
    /// stored.
    std::optional<Message> fault{};
};

/// What the user authored about one object. Only `pose` follows from the rest.
struct Object {
    ObjectId id = ObjectId::None;
    std::string name;
    std::string kindId;
    const Kind* kind = nullptr;  ///< Null if this version does not know the kind.
    ObjectId parent = ObjectId::None;

    Values properties = defaultValues(commonProperties());
    Values parameters;
    std::map<std::string, std::vector<ObjectId>, std::less<>> inputs;  ///< No list is empty.
    std::vector<Track> tracks;                                         ///< Sorted by key and point.

    /// Set by posed() if it moves. It is neither saved nor compared.
    std::optional<Pose> pose;

    /// Its text in the file, if that holds anything unknown to this version. Saving keeps that.
    std::shared_ptr<const Json> foreign;

    bool visible() const { return properties.get<bool>("visible"); }
    bool locked() const { return properties.get<bool>("locked"); }
    Transform transform() const;
    void setTransform(const Transform& transform);
    Material material() const;

    /// The description of a property or a parameter, or null.
    const Parameter* describe(std::string_view key) const;

    /// A property or a parameter, which must exist.
    const Value& value(std::string_view key) const;

    /// Sets a property, or else a parameter. It checks nothing.
    void setValue(const std::string& key, Value value);

    bool hasHandles() const { return kind && !kind->handles.empty(); }

    /// As they are drawn. Empty if it has none.
    Handles handles() const;

    /// The same points as they are stored, before a driver moves them.
    PointArray storedPoints() const;

    /// One of its kind's slots, the follow slot, or null.
    const InputSlot* findSlot(std::string_view key) const;

    /// The curve that it follows, or None.
    ObjectId followed() const;

    const Track* findTrack(std::string_view key, std::optional<std::uint32_t> point = {}) const;

    /// The object whose space it lives in: the input that it works on, the curve that it follows,
    /// or else its parent.
    ObjectId base() const;

    /// Every object in an input slot.
    std::vector<ObjectId> allInputs() const;

    bool operator==(const Object& other) const;
};

/// An object that is in no scene yet, named after its kind. Without a preset it has the defaults.
Object makeObject(const Kind& kind, const Preset* preset = nullptr);

}  // namespace formwright
