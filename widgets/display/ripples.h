#pragma once

#include <QImage>

#include "geometry/core/grid_surface.h"

namespace formwright {

/// A tile of water as a texture, so that it can be shaded finely where its mesh is coarse.
struct Ripples {
    QImage image;  ///< The slopes along X and Z in red and green, foam in blue, height in alpha.
    double steepest = 0;  ///< The slope that a full channel stands for.
};

Ripples ripplesOf(const GridSurface& water);

}  // namespace formwright
