#pragma once

#include <optional>
#include <span>
#include <string>

#include "model/scene/scene.h"

namespace formwright {

/// Names one value of a scene, and goes on naming it through edits, saving and opening.
struct Address {
    ObjectId object = ObjectId::None;
    std::string key;  ///< Of a property or a parameter.

    /// One coordinate of a vector or a colour, or one control point of some data.
    std::optional<std::uint32_t> element{};

    bool operator==(const Address&) const = default;
};

/// Reads `key` or `key[element]`.
Address parseAddress(ObjectId object, std::string_view text);

/// What the address holds: for an element, a number or a vector. Throws InvalidEdit if nothing.
Parameter describe(const Scene& scene, const Address& address);
Parameter describe(const Object& object, const Address& address);

/// These throw InvalidEdit if the address names nothing or the value is not allowed there. An
/// animated value can be set only in a posed scene, since elsewhere its keyframes would hide it.
Value valueAt(const Scene& scene, const Address& address);
Scene withValue(const Scene& scene, const Address& address, const Value& value);

/// Moves some handles. Throws InvalidEdit if one is not there, or would be too far out.
DataPtr withMoves(const Data& data, std::span<const PointMove> moves);

}  // namespace formwright
