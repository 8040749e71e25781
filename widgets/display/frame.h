#pragma once

#include <optional>

#include "widgets/display/display_list.h"
#include "widgets/display/grid.h"
#include "widgets/display/image_store.h"
#include "widgets/display/overlay.h"
#include "widgets/display/view_set.h"
#include "widgets/style/theme.h"

namespace formwright {

enum class Shading { Shaded, Textured, Wireframe, ShadedWire, Zebra };

inline bool showsMedia(Shading shading) {
    return shading == Shading::Shaded || shading == Shading::Textured;
}

/// Everything that the renderer draws.
struct Frame {
    const DisplayList& display;
    const ImageStore& images;
    const ViewSet& views;
    const Overlay& overlay;
    const Theme& theme;
    Shading shading;
    ObjectId hovered;
    std::optional<GridScale> grid;  ///< Nothing hides it.
    double pixelRatio;
};

}  // namespace formwright
