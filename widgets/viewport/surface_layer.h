#pragma once

#include <map>
#include <memory>

#include "widgets/display/frame.h"
#include "widgets/viewport/effects.h"
#include "widgets/viewport/texture_set.h"

namespace formwright {

/// The objects' meshes, wires, curves and guides. It uploads only the parts that have changed.
class SurfaceLayer {
public:
    SurfaceLayer(Qt3DCore::QEntity* root, const Effects& effects);
    ~SurfaceLayer();

    void show(const Frame& frame);

    bool hasOutlines() const { return hasOutlines_; }
    bool hasCurves() const { return hasCurves_; }
    std::size_t uploadCount() const { return uploadCount_; }

private:
    class ObjectNode;

    Qt3DCore::QEntity* root_;
    const Effects& effects_;
    TextureSet textures_;
    std::uint64_t imagesVersion_ = 0;
    std::map<ObjectId, std::unique_ptr<ObjectNode>> objects_;
    bool hasOutlines_ = false;
    bool hasCurves_ = false;
    std::size_t uploadCount_ = 0;
};

}  // namespace formwright
