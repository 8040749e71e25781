#pragma once

#include <vector>

#include "widgets/display/frame.h"
#include "widgets/viewport/effects.h"
#include "widgets/viewport/nodes.h"

namespace formwright {

/// Draws an Overlay's sprites in their order, from one texture, in one call.
class OverlayLayer {
public:
    OverlayLayer(Qt3DCore::QEntity* root, const Effects& effects);

    void show(const Frame& frame);

private:
    Paint paint_;
    ImageTexture atlas_;
    Qt3DCore::QBuffer* vertices_;
    Drawable drawable_;
    std::vector<Overlay::Sprite> shown_;
};

}  // namespace formwright
