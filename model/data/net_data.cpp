#include "model/data/net_data.h"

#include "model/data/json_fields.h"
#include "model/data/packing.h"

namespace formwright {
namespace {

/// Lists up to this length are written out, so that a moved point is one changed line.
constexpr std::size_t longestPlainList = 4096;

template <typename Element, typename Write>
Json listToJson(const std::vector<Element>& elements, Write write) {
    if (elements.size() > longestPlainList) {
        return pack(elements);
    }
    Json list = Json::array();
    std::ranges::transform(elements, std::back_inserter(list), write);
    return list;
}

template <typename Element, typename Read>
std::vector<Element> listField(const Json& object, const char* key, Read read) {
    return readField(object, key, [read](const Json& list) {
        if (!list.is_array()) {
            return unpack<Element>(list);
        }
        std::vector<Element> elements;
        std::ranges::transform(list, std::back_inserter(elements), read);
        return elements;
    });
}

std::array<int, 2> readPair(const Json& json) {
    if (!json.is_array() || json.size() != 2) {
        throw InvalidInput(message("expected two whole numbers in brackets"));
    }
    return {readInt(json[0]), readInt(json[1])};
}

Quilt readQuilt(const Json& json) {
    const auto [degreeU, degreeV] = readField(json, "degree", readPair);
    const auto [patchesU, patchesV] = readField(json, "patches", readPair);
    return {degreeU, degreeV, patchesU, patchesV,
            listField<std::uint32_t>(json, "points", readInt)};
}

DataPtr readNet(const Json& json) {
    std::vector<Quilt> quilts;
    for (const Json& quilt : arrayField(json, "quilts")) {
        quilts.push_back(
            within(message("quilt %1").with(quilts.size()), [&] { return readQuilt(quilt); }));
    }
    return NetData::make({PointArray(listField<Vec3>(json, "points", readVector)), quilts});
}

}  // namespace

const DataType NetData::type{"control-net", readNet};

Json NetData::toJson() const {
    Json quilts = Json::array();
    for (const Quilt& quilt : net_->quilts()) {
        quilts.push_back({{"degree", {quilt.degreeU, quilt.degreeV}},
                          {"patches", {quilt.patchesU, quilt.patchesV}},
                          {"points", listToJson(quilt.points, std::identity())}});
    }
    return {{"points", listToJson(net_->points().toVector(), vectorToJson)},
            {"quilts", std::move(quilts)}};
}

Message NetData::summary() const {
    return message("%1 control points").with(net_->points().size());
}

}  // namespace formwright
