#pragma once

#include "geometry/core/grid_surface.h"
#include "geometry/terrain/ground_colours.h"
#include "geometry/terrain/relief.h"

namespace formwright {

struct TileOptions {
    double size = 2000;
    int cells = 256;  ///< Along a side.

    /// Along X and Z. Tile 0, 0 is round the origin.
    Eigen::Vector2i tile = Eigen::Vector2i::Zero();

    double featureSize = 1500;
    double height = 500;      ///< From the lowest valleys to the highest peaks, roughly.
    double seaLevel = 0;      ///< The share of that which lies under y = 0.
    double islandRadius = 0;  ///< The land sinks toward this distance from the origin, unless 0.
};

/// The heights of a tile, and of a margin round it.
struct TileHeights {
    int margin;
    std::vector<float> heights;
    std::vector<Relief> relief;
    std::vector<float> drained;  ///< Empty without erosion.
};

std::size_t bytesOf(const TileHeights& land);

/// Neighbouring tiles agree exactly along their edge, with or without erosion.
TileHeights tileHeights(const TileOptions& tile, const ReliefOptions& options,
                        const Context& context);

/// With colours at its vertices. Unless `isCentred`, it lies where it belongs among the others.
GridSurface tileSurface(const TileOptions& tile, const TileHeights& land,
                        const GroundColours& colours, bool isCentred);

/// A level sheet at y = 0 over the cells that reach under it. It may be empty.
Mesh waterOver(const GridSurface& ground, const Vec3f& colour);

}  // namespace formwright
