#pragma once

#include <map>
#include <variant>

#include "widgets/display/image_store.h"
#include "widgets/viewport/nodes.h"

namespace formwright {

/// One texture on the graphics card for each image in use, shared by all materials.
class TextureSet {
public:
    explicit TextureSet(Qt3DCore::QNode* owner);

    /// Each gives plain white in place of an image that is not there to show.
    Qt3DRender::QTexture2D* textureOf(const Material& material, const ImageStore& images);
    Qt3DRender::QTexture2D* lightmapOf(const Material& material, const ImageStore& images);
    Qt3DRender::QTexture2D* textureAt(const std::string& path, const ImageStore& images);
    Qt3DRender::QTexture2D* white() const { return white_.texture(); }

    /// Frees the textures of the images that the store no longer has.
    void prune(const ImageStore& images);

private:
    /// A linked image by its path, or an embedded one.
    using Source = std::variant<std::string, ImagePtr>;

    struct Entry {
        Source source;
        ImageTexture texture;
    };

    Qt3DRender::QTexture2D* textureFor(const Source& source, ImageTexture::Sampling sampling,
                                       const ImageStore& images);

    Qt3DCore::QNode* owner_;
    ImageTexture white_;
    std::map<std::pair<qint64, ImageTexture::Sampling>, Entry> entries_;  ///< By cache key.
};

}  // namespace formwright
