#include "model/data/material_json.h"

#include <set>
#include <unordered_map>

#include "geometry/formats/text_encoding.h"
#include "model/data/json_fields.h"
#include "model/data/packing.h"

namespace formwright {
namespace {

/// An image is written where a list of materials first uses it. After that it is given by its
/// number, counted from 0 in that order.
Json imageToJson(const EmbeddedImage& image, std::unordered_map<Hash, int>& numbers) {
    const auto [entry, isNew] = numbers.try_emplace(image.hash, numbers.size());
    if (!isNew) {
        return entry->second;
    }
    return {{"name", image.name}, {"bytes", packBytes(std::as_bytes(std::span(image.bytes)), 1)}};
}

ImagePtr readImage(const Json& json, std::vector<ImagePtr>& earlier) {
    if (json.is_number()) {
        const int number = readInt(json);
        if (number < 0 || number >= std::ssize(earlier)) {
            throw InvalidInput(message("there is no earlier image %1").with(number));
        }
        return earlier[number];
    }
    // It is written out under this name, beside an exported file.
    std::string name = readField(json, "name", readText);
    if (name.empty() || name.starts_with('.') ||
        name.find_first_of("/\\\r\n") != std::string::npos || isBinary(name)) {
        throw InvalidInput(message("“%1” is not a plain file name").with(excerpt(name)));
    }
    const std::vector<char> bytes = readField(json, "bytes", unpack<char>);
    return earlier.emplace_back(EmbeddedImage::make(std::move(name), {bytes.begin(), bytes.end()}));
}

constexpr std::array imageFields{std::pair("image", &Material::image),
                                 std::pair("lightmap", &Material::lightmap)};

}  // namespace

Json triplanarToJson(const Triplanar& triplanar) {
    return {{"tile_size", asTyped(triplanar.tileSize)},
            {"normals", triplanar.normals},
            {"heights", triplanar.heights},
            {"depth", asTyped(triplanar.depth)}};
}

Triplanar readTriplanar(const Json& json) {
    return {static_cast<float>(readField(json, "tile_size", numberWithin(tileSizes))),
            readField(json, "normals", readText), readField(json, "heights", readText),
            static_cast<float>(readField(json, "depth", numberWithin(reliefDepths)))};
}

Json materialsToJson(const std::vector<Material>& materials) {
    Json list = Json::array();
    std::unordered_map<Hash, int> numbers;
    for (const Material& material : materials) {
        Json json{{"name", material.name},
                  {"colour", vectorToJson(material.colour.unaryExpr(&asTyped))},
                  {"texture", material.texture}};
        if (material.prelit) {
            json["prelit"] = true;
        }
        if (material.triplanar != Triplanar()) {
            json["triplanar"] = triplanarToJson(material.triplanar);
        }
        for (const auto& [key, image] : imageFields) {
            if (material.*image) {
                json[key] = imageToJson(*(material.*image), numbers);
            }
        }
        list.push_back(std::move(json));
    }
    return list;
}

std::vector<Material> readMaterials(const Json& owner) {
    std::vector<Material> materials;
    std::vector<ImagePtr> images;
    for (const Json& json : arrayField(owner, "materials")) {
        const Vec3 colour = readField(json, "colour", readVector);
        if (!isUsablePosition(colour)) {
            throw InvalidInput(message("a material's colour is out of range"));
        }
        Material material{readField(json, "name", readText), colour.cast<float>(),
                          readField(json, "texture", readText)};
        material.prelit = json.contains("prelit") && readField(json, "prelit", readBool);
        if (json.contains("triplanar")) {
            material.triplanar = readField(json, "triplanar", readTriplanar);
        }
        for (const auto& [key, image] : imageFields) {
            if (json.contains(key)) {
                material.*image = readField(
                    json, key, [&images](const Json& value) { return readImage(value, images); });
            }
        }
        materials.push_back(std::move(material));
    }
    return materials;
}

Material withLinksMapped(Material material, const LinkMap& map) {
    for (std::string* path :
         {&material.texture, &material.triplanar.normals, &material.triplanar.heights}) {
        *path = path->empty() ? "" : map(*path);
    }
    return material;
}

std::vector<Material> withLinksMapped(std::vector<Material> materials, const LinkMap& map) {
    for (Material& material : materials) {
        material = withLinksMapped(std::move(material), map);
    }
    return materials;
}

std::size_t bytesOfImages(std::span<const Material> materials) {
    std::set<const EmbeddedImage*> seen{nullptr};
    std::size_t bytes = 0;
    for (const Material& material : materials) {
        for (const EmbeddedImage* image : {material.image.get(), material.lightmap.get()}) {
            bytes += seen.insert(image).second ? image->bytes.size() : 0;
        }
    }
    return bytes;
}

}  // namespace formwright
