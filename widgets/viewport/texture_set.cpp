#include "widgets/viewport/texture_set.h"

namespace formwright {
namespace {

using Qt3DRender::QTexture2D;

QImage imageOf(const std::variant<std::string, ImagePtr>& source, const ImageStore& images) {
    return std::visit([&images](const auto& held) { return images.image(held); }, source);
}

}  // namespace

TextureSet::TextureSet(Qt3DCore::QNode* owner)
    : owner_(owner), white_(owner, ImageTexture::Sampling::Exact) {}

QTexture2D* TextureSet::textureOf(const Material& material, const ImageStore& images) {
    return textureFor(material.image ? Source(material.image) : Source(material.texture),
                      ImageTexture::Sampling::Tiled, images);
}

QTexture2D* TextureSet::lightmapOf(const Material& material, const ImageStore& images) {
    return textureFor(material.lightmap, ImageTexture::Sampling::Atlas, images);
}

QTexture2D* TextureSet::textureAt(const std::string& path, const ImageStore& images) {
    return textureFor(path, ImageTexture::Sampling::Tiled, images);
}

QTexture2D* TextureSet::textureFor(const Source& source, ImageTexture::Sampling sampling,
                                   const ImageStore& images) {
    const QImage image = imageOf(source, images);
    if (image.isNull()) {
        return white();
    }
    const std::pair key(image.cacheKey(), sampling);
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        found = entries_.emplace(key, Entry{source, {owner_, sampling}}).first;
        found->second.texture.setImage(image);
    }
    return found->second.texture.texture();
}

void TextureSet::prune(const ImageStore& images) {
    std::erase_if(entries_, [&images](const auto& entry) {
        const auto& [key, held] = entry;
        const bool stale = imageOf(held.source, images).cacheKey() != key.first;
        if (stale) {
            delete held.texture.texture();
        }
        return stale;
    });
}

}  // namespace formwright
