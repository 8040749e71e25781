#include "model/data/json_fields.h"

#include <charconv>
#include <cmath>
#include <limits>

#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

void expect(bool holds, const Message& wanted, const Json& json) {
    if (!holds) {
        const std::string found = json.dump(-1, ' ', false, Json::error_handler_t::replace);
        throw InvalidInput(message("expected %1, not %2").with(wanted, excerpt(found)));
    }
}

}  // namespace

const Json& field(const Json& object, const char* key) {
    if (!object.is_object() || !object.contains(key)) {
        throw InvalidInput(message("“%1” is missing").with(key));
    }
    return object[key];
}

const Json& arrayField(const Json& object, const char* key) {
    const Json& value = field(object, key);
    expect(value.is_array(), message("a list for “%1”").with(key), value);
    return value;
}

bool readBool(const Json& json) {
    expect(json.is_boolean(), message("true or false"), json);
    return json.get<bool>();
}

int readInt(const Json& json) {
    const double number = readNumber(json);
    expect(number == std::floor(number), message("a whole number"), json);
    expect(std::abs(number) <= std::numeric_limits<int>::max(), message("a smaller number"), json);
    return static_cast<int>(number);
}

double readNumber(const Json& json) {
    expect(json.is_number(), message("a number"), json);
    return json.get<double>();
}

std::string readText(const Json& json) {
    expect(json.is_string(), message("text"), json);
    return json.get<std::string>();
}

Vec3 readVector(const Json& json) {
    expect(json.is_array() && json.size() == 3, message("three numbers in brackets"), json);
    return {readNumber(json[0]), readNumber(json[1]), readNumber(json[2])};
}

std::function<double(const Json&)> numberWithin(const Range& range) {
    return [range](const Json& json) {
        const double number = readNumber(json);
        if (!(number >= range.min && number <= range.max)) {
            throw InvalidInput(message("expected a number from %1 to %2, not %3")
                                   .with(range.min, range.max, number));
        }
        return number;
    };
}

double asTyped(float value) {
    std::array<char, 32> digits;
    double result = 0;
    std::from_chars(digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr, result);
    return result;
}

Json vectorToJson(const Vec3& vector) {
    return Json::array({vector.x(), vector.y(), vector.z()});
}

}  // namespace formwright
