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

/// A see-through shape that a tool shows among the objects, such as a brush under the pointer.
struct Ghost {
    DisplayPartPtr part;
    Affine toWorld;
    QColor colour;
};

/// Everything that the renderer draws.
struct Frame {
    const DisplayList& display;
    const ImageStore& images;
    const ViewSet& views;
    const Overlay& overlay;
    std::span<const Ghost> ghosts;
    const Theme& theme;
    Shading shading;
    ObjectId hovered;
    std::optional<GridScale> grid;  ///< Nothing hides it.
    double pixelRatio;
};

}  // namespace formwright
