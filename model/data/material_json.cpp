#include "model/data/material_json.h"

#include <charconv>
#include "model/data/json_fields.h"

namespace formwright {
namespace {

/// The shortest decimal that stands for the float: 0.8, and not 0.800000011920929.
double asTyped(float value) {
    std::array<char, 32> digits;
    double result = 0;
    std::from_chars(digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr, result);
    return result;
}

}  // namespace

Json materialsToJson(const std::vector<Material>& materials) {
    Json list = Json::array();
    for (const Material& material : materials) {
        list.push_back({{"name", material.name},
                        {"colour", vectorToJson(material.colour.unaryExpr(&asTyped))},
                        {"texture", material.texture}});
    }
    return list;
}

std::vector<Material> readMaterials(const Json& owner) {
    std::vector<Material> materials;
    for (const Json& material : arrayField(owner, "materials")) {
        const Vec3 colour = readField(material, "colour", readVector);
        if (!isUsablePosition(colour)) {
            throw InvalidInput(message("a material's colour is out of range"));
        }
        materials.push_back({readField(material, "name", readText), colour.cast<float>(),
                             readField(material, "texture", readText)});
    }
    return materials;
}

std::vector<Material> withLinksMapped(std::vector<Material> materials, const LinkMap& map) {
    for (Material& material : materials) {
        material.texture = material.texture.empty() ? "" : map(material.texture);
    }
    return materials;
}

}  // namespace formwright
