#include "geometry/core/material.h"

#include <algorithm>

namespace formwright {
namespace {

Hash hashOfImage(const ImagePtr& image) {
    return image ? image->hash : Hash();
}

}  // namespace

ImagePtr EmbeddedImage::make(std::string name, std::string bytes) {
    const Hash hash = hashOf(name, hashBytes(std::as_bytes(std::span(bytes))));
    return std::make_shared<const EmbeddedImage>(
        EmbeddedImage{std::move(name), std::move(bytes), hash});
}

bool Material::operator==(const Material& other) const {
    return name == other.name && colour == other.colour && texture == other.texture &&
           prelit == other.prelit && triplanar == other.triplanar &&
           hashOfImage(image) == hashOfImage(other.image) &&
           hashOfImage(lightmap) == hashOfImage(other.lightmap);
}

Hash hashOfMaterials(std::span<const Material> materials) {
    Hasher hasher;
    for (const Material& material : materials) {
        hasher.add(material.name).add(Vec3(material.colour.cast<double>())).add(material.texture);
        hasher.add(hashOfImage(material.image))
            .add(hashOfImage(material.lightmap))
            .add(material.prelit);
        const auto& [tileSize, normals, heights, depth] = material.triplanar;
        hasher.add(tileSize).add(normals).add(heights).add(depth);
    }
    return hasher.finish();
}

Material materialNamed(std::span<const Material> materials, const std::string& name) {
    const auto found = std::ranges::find(materials, name, &Material::name);
    return found == materials.end() ? Material{name} : *found;
}

}  // namespace formwright
