#pragma once

#include <map>
#include <memory>

#include "widgets/display/frame.h"
#include "widgets/viewport/effects.h"
#include "widgets/viewport/nodes.h"

namespace formwright {

/// The objects' meshes, wires and polylines. It uploads only the parts that have changed.
class SurfaceLayer {
public:
    SurfaceLayer(Qt3DCore::QEntity* root, const Effects& effects);
    ~SurfaceLayer();

    void show(const Frame& frame);

    bool hasOutlines() const { return hasOutlines_; }
    std::size_t uploadCount() const { return uploadCount_; }

private:
    class PartNode;
    class ObjectNode;

    /// Null if the image is not there to show.
    Qt3DRender::QTexture2D* textureFor(const std::string& path, const ImageStore& images);

    Qt3DCore::QEntity* root_;
    const Effects& effects_;
    ImageTexture blank_;
    std::map<std::string, ImageTexture> textures_;
    std::map<ObjectId, std::unique_ptr<ObjectNode>> objects_;
    bool hasOutlines_ = false;
    std::size_t uploadCount_ = 0;
};

}  // namespace formwright
