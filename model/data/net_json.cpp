#include "model/data/net_json.h"

#include "model/data/json_lists.h"
#include "model/data/material_json.h"

namespace formwright {
namespace {

std::array<int, 2> readPair(const Json& json) {
    if (!json.is_array() || json.size() != 2) {
        throw InvalidInput(message("expected two whole numbers in brackets"));
    }
    return {readInt(json[0]), readInt(json[1])};
}

/// The lists that a quilt may have, and their keys.
template <typename Traits, typename Visit>
void forEachList(Traits& traits, const Visit& visit) {
    visit("knots_u", traits.knotsU);
    visit("knots_v", traits.knotsV);
    visit("seams_u", traits.seamsU);
    visit("seams_v", traits.seamsV);
    visit("weights", traits.weights);
    forEachAttribute(traits, visit);
}

Json quiltToJson(const Quilt& quilt) {
    Json json{{"degree", {quilt.degreeU, quilt.degreeV}},
              {"patches", {quilt.patchesU, quilt.patchesV}},
              {"points", listToJson(quilt.points)}};
    if (!quilt.traits.shader.empty()) {
        json["shader"] = quilt.traits.shader;
    }
    forEachList(quilt.traits, [&json](const char* key, const auto& list) {
        if (!list.empty()) {
            json[key] = listToJson(list);
        }
    });
    for (const DetailLayer& layer : quilt.traits.layers) {
        json["layers"].push_back({{"from", elementToJson(layer.from)},
                                  {"to", elementToJson(layer.to)},
                                  {"size", {layer.columns, layer.rows}},
                                  {"offsets", listToJson(layer.offsets)}});
    }
    return json;
}

DetailLayer readLayer(const Json& json) {
    DetailLayer layer;
    readElement(field(json, "from"), layer.from);
    readElement(field(json, "to"), layer.to);
    const auto [columns, rows] = readField(json, "size", readPair);
    return {layer.from, layer.to, columns, rows, readField(json, "offsets", readList<Vec3>)};
}

Quilt readQuilt(const Json& json) {
    const auto [degreeU, degreeV] = readField(json, "degree", readPair);
    const auto [patchesU, patchesV] = readField(json, "patches", readPair);
    Quilt quilt{degreeU, degreeV, patchesU, patchesV,
                readField(json, "points", readList<std::uint32_t>)};
    if (json.contains("shader")) {
        quilt.traits.shader = readField(json, "shader", readText);
    }
    forEachList(quilt.traits,
                [&json]<typename Element>(const char* key, std::vector<Element>& list) {
                    if (json.contains(key)) {
                        list = readField(json, key, readList<Element>);
                    }
                });
    if (json.contains("layers")) {
        std::ranges::transform(arrayField(json, "layers"), std::back_inserter(quilt.traits.layers),
                               readLayer);
    }
    return quilt;
}

}  // namespace

Json netToJson(const ControlNet& net) {
    Json json{{"points", listToJson(net.points().toVector())}, {"quilts", Json::array()}};
    std::ranges::transform(net.quilts(), std::back_inserter(json["quilts"]), quiltToJson);
    if (!net.materials().empty()) {
        json["materials"] = materialsToJson(net.materials());
    }
    return json;
}

ControlNet readNet(const Json& json) {
    std::vector<Quilt> quilts;
    for (const Json& quilt : arrayField(json, "quilts")) {
        quilts.push_back(
            within(message("quilt %1").with(quilts.size()), [&] { return readQuilt(quilt); }));
    }
    return {PointArray(readField(json, "points", readList<Vec3>)), std::move(quilts),
            json.contains("materials") ? readMaterials(json) : std::vector<Material>()};
}

}  // namespace formwright
