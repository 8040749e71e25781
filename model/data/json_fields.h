#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "geometry/core/error.h"
#include "model/scene/parameter.h"

/// Checked reading of JSON. Each function throws InvalidInput that says what it expected.
namespace formwright {

const Json& field(const Json& object, const char* key);
const Json& arrayField(const Json& object, const char* key);

bool readBool(const Json& json);
int readInt(const Json& json);
double readNumber(const Json& json);
std::string readText(const Json& json);
Vec3 readVector(const Json& json);

/// A reader of numbers that refuses those outside a range.
std::function<double(const Json&)> numberWithin(const Range& range);

/// The shortest decimal that stands for the float: 0.8, and not 0.800000011920929.
double asTyped(float value);

Json vectorToJson(const Vec3& vector);

/// Runs `read`, and puts `place` in front of any error it throws.
template <typename Read>
auto within(const Message& place, const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw InvalidInput(message("%1: %2").with(place, error.reason()));
    }
}

/// Reads one field, and names it in any error.
template <typename Read>
auto readField(const Json& object, const char* key, const Read& read) {
    const Json& value = field(object, key);
    return within(Message::verbatim(key), [&] { return read(value); });
}

}  // namespace formwright
