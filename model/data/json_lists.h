#pragma once

#include <vector>

#include "geometry/splines/continuity.h"
#include "model/data/json_fields.h"
#include "model/data/packing.h"

namespace formwright {

/// Lists up to this length are written out, so that a moved point is one changed line.
inline constexpr std::size_t longestPlainList = 4096;

// One element of a list. Reading throws InvalidInput.
inline Json elementToJson(std::uint32_t index) {
    return index;
}
inline Json elementToJson(double number) {
    return number;
}
inline Json elementToJson(const Vec2& vector) {
    return {vector.x(), vector.y()};
}
inline Json elementToJson(const Vec3& vector) {
    return vectorToJson(vector);
}
Json elementToJson(Continuity continuity);
template <typename Number, std::size_t size>
Json elementToJson(const std::array<Number, size>& row) {
    return row;
}

inline void readElement(const Json& json, std::uint32_t& index) {
    if (readInt(json) < 0) {
        throw InvalidInput(message("an index cannot be %1").with(readInt(json)));
    }
    index = readInt(json);
}
inline void readElement(const Json& json, double& number) {
    number = readNumber(json);
}
inline void readElement(const Json& json, Vec3& vector) {
    vector = readVector(json);
}
void readElement(const Json& json, Vec2& vector);
void readElement(const Json& json, Continuity& continuity);
template <typename Number, std::size_t size>
void readElement(const Json& json, std::array<Number, size>& row) {
    if (!json.is_array() || json.size() != size) {
        throw InvalidInput(message("expected %1 numbers in brackets").with(size));
    }
    for (std::size_t index = 0; index < size; ++index) {
        readElement(json[index], row[index]);
    }
}

/// A list in brackets, or a packed one if it is long and holds numbers.
template <typename Element>
Json listToJson(const std::vector<Element>& elements) {
    if (!std::is_enum_v<Element> && elements.size() > longestPlainList) {
        return pack(elements);
    }
    Json list = Json::array();
    for (const Element& element : elements) {
        list.push_back(elementToJson(element));
    }
    return list;
}

template <typename Element>
std::vector<Element> readList(const Json& list) {
    if (!std::is_enum_v<Element> && list.is_object()) {
        return unpack<Element>(list);
    }
    if (!list.is_array()) {
        throw InvalidInput(message("expected a list in brackets"));
    }
    std::vector<Element> elements(list.size());
    for (std::size_t index = 0; index < elements.size(); ++index) {
        within(message("item %1").with(index), [&] { readElement(list[index], elements[index]); });
    }
    return elements;
}

}  // namespace formwright
