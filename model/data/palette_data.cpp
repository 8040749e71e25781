#include "model/data/palette_data.h"

#include <QByteArray>

#include "model/data/json_fields.h"
#include "model/data/material_json.h"

namespace formwright {
namespace {

constexpr int lastMaterial = std::numeric_limits<MaterialId>::max();

Vec3f bytesOfColour(const Vec3f& colour) {
    return (255 * colour.cwiseMax(0).cwiseMin(1)).array().round();
}

std::string textOfColour(const Vec3f& colour) {
    QByteArray bytes;
    for (const float channel : bytesOfColour(colour)) {
        bytes += static_cast<char>(static_cast<std::uint8_t>(channel));
    }
    return "#" + bytes.toHex().toStdString();
}

Vec3f readColour(const Json& json) {
    const QByteArray text = QByteArray::fromStdString(readText(json)).toLower();
    const QByteArray bytes = QByteArray::fromHex(text);
    if (bytes.size() != 3 || text != "#" + bytes.toHex()) {
        throw InvalidInput(message("expected a colour such as #80c0ff"));
    }
    const auto channel = [&bytes](int index) { return static_cast<std::uint8_t>(bytes[index]); };
    return Vec3f(channel(0), channel(1), channel(2)) / 255;
}

/// A material that has only a colour is written as that alone.
Json materialToJson(MaterialId id, const VoxelMaterial& material) {
    const Material& look = material.look;
    if (material == plainMaterial(id, look.colour)) {
        return textOfColour(look.colour);
    }
    return {{"name", look.name},
            {"colour", textOfColour(look.colour)},
            {"stiffness", asTyped(material.stiffness)},
            {"texture", look.texture},
            {"triplanar", triplanarToJson(look.triplanar)}};
}

VoxelMaterial readMaterial(MaterialId id, const Json& json) {
    if (!json.is_object()) {
        return plainMaterial(id, readColour(json));
    }
    VoxelMaterial material = plainMaterial(id, readField(json, "colour", readColour));
    const auto optional = [&json]<typename Target>(const char* key, Target& target,
                                                   const auto& read) {
        target = json.contains(key) ? static_cast<Target>(readField(json, key, read)) : target;
    };
    optional("name", material.look.name, readText);
    optional("stiffness", material.stiffness, numberWithin(stiffnesses));
    optional("texture", material.look.texture, readText);
    optional("triplanar", material.look.triplanar, readTriplanar);
    return material;
}

DataPtr readPalette(const Json& json) {
    const Json& list = arrayField(json, "materials");
    if (list.size() > lastMaterial) {
        throw InvalidInput(
            message("a palette has at most %1 materials, not %2").with(lastMaterial, list.size()));
    }
    Palette palette = *standardPalette();
    for (std::size_t id = 1; id <= list.size(); ++id) {
        palette[id] = within(message("material %1").with(id), [&] {
            return readMaterial(static_cast<MaterialId>(id), list[id - 1]);
        });
    }
    return PaletteData::make(palette);
}

}  // namespace

const DataType PaletteData::type{"palette", readPalette};

PaletteData::PaletteData(const Palette& palette) {
    auto kept = std::make_shared<Palette>(palette);
    for (VoxelMaterial& material : *kept) {
        material.look.colour = bytesOfColour(material.look.colour) / 255;
    }
    hash_ = hashOfPalette(*kept);
    palette_ = std::move(kept);
}

Json PaletteData::toJson() const {
    Json list = Json::array();
    for (int id = 1; id <= lastMaterial; ++id) {
        list.push_back(materialToJson(static_cast<MaterialId>(id), (*palette_)[id]));
    }
    return {{"materials", std::move(list)}};
}

Message PaletteData::summary() const {
    return message("%1 materials").with(lastMaterial);
}

DataPtr PaletteData::withLinks(const LinkMap& map) const {
    Palette palette = *palette_;
    for (VoxelMaterial& material : palette) {
        material.look = withLinksMapped(std::move(material.look), map);
    }
    return make(palette);
}

}  // namespace formwright
