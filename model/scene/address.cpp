#include "model/scene/address.h"

#include <charconv>

namespace formwright {
namespace {

std::size_t elementCount(const Value& value) {
    if (const auto* data = std::get_if<DataPtr>(&value)) {
        return (*data)->handles().points.size();
    }
    return std::holds_alternative<Vec3>(value) ? 3 : 0;
}

Value withElement(const Value& whole, std::uint32_t element, const Value& value) {
    if (const auto* data = std::get_if<DataPtr>(&whole)) {
        return withMoves(**data, std::array{PointMove{element, std::get<Vec3>(value)}});
    }
    Vec3 vector = std::get<Vec3>(whole);
    vector[element] = std::get<double>(value);
    return vector;
}

}  // namespace

Address parseAddress(ObjectId object, std::string_view text) {
    const std::size_t bracket = text.find('[');
    if (bracket != std::string_view::npos && text.ends_with(']')) {
        std::uint32_t element = 0;
        const char* last = &text.back();
        const auto [end, error] = std::from_chars(&text[bracket + 1], last, element);
        if (error == std::errc() && end == last) {
            return {object, std::string(text.substr(0, bracket)), element};
        }
    }
    return {object, std::string(text)};
}

Parameter describe(const Scene& scene, const Address& address) {
    return describe(scene.at(address.object), address);
}

Parameter describe(const Object& object, const Address& address) {
    const Parameter* whole = object.describe(address.key);
    if (!whole) {
        throw InvalidEdit(message("“%1” has no parameter “%2”").with(object.name, address.key));
    }
    Parameter parameter = *whole;
    if (!address.element) {
        return parameter;
    }
    const std::size_t count = elementCount(object.value(address.key));
    if (*address.element >= count) {
        throw InvalidEdit(message("“%1” has %2 elements, so none is numbered %3")
                              .with(address.key, count, *address.element));
    }
    if (whole->type == ParameterType::Data) {
        parameter.type = ParameterType::Vector;
        parameter.defaultValue = Vec3(0, 0, 0);
        parameter.range = {-maxCoordinate, maxCoordinate};
    } else {
        parameter.type = ParameterType::Float;
        parameter.defaultValue = std::get<Vec3>(whole->defaultValue)[*address.element];
    }
    return parameter;
}

Value valueAt(const Scene& scene, const Address& address) {
    const ParameterType type = describe(scene, address).type;
    const Value& whole = scene.at(address.object).value(address.key);
    if (!address.element) {
        return whole;
    }
    if (type == ParameterType::Float) {
        return std::get<Vec3>(whole)[*address.element];
    }
    return std::get<DataPtr>(whole)->handles().points[*address.element];
}

Scene withValue(const Scene& scene, const Address& address, const Value& value) {
    requireValid(describe(scene, address), value);
    Object object = scene.at(address.object);
    const bool animated = std::ranges::any_of(object.tracks, [&](const Track& track) {
        return track.key == address.key &&
               (!track.point || !address.element || track.point == address.element);
    });
    if (animated && !object.pose) {
        throw InvalidEdit(message("“%1” of “%2” is animated; change its “keyframes” instead")
                              .with(address.key, object.name));
    }
    object.setValue(
        address.key,
        address.element ? withElement(object.value(address.key), *address.element, value) : value);
    return scene.with(std::move(object));
}

DataPtr withMoves(const Data& data, std::span<const PointMove> moves) {
    const PointArray points = data.handles().points;
    for (const PointMove& move : moves) {
        if (move.index >= points.size()) {
            throw InvalidEdit(message("there is no control point %1").with(move.index));
        }
        if (!isUsablePosition(move.position)) {
            throw InvalidEdit(
                message("control point %1 is not finite, or too far out").with(move.index));
        }
    }
    return data.withPoints(points.moved(moves));
}

}  // namespace formwright
