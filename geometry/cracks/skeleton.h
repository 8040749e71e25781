#pragma once

#include "geometry/cracks/pattern.h"
#include "geometry/cracks/walking.h"

namespace formwright {

struct SkeletonOptions {
    double roughness = 0;  ///< From 0 to 1: how much a crack wanders, and its width varies.
    double growth = 1;     ///< The share of the way that the cracks have spread from their anchors.
    std::uint64_t seed = 1;
    bool isDraft = false;  ///< The same grooves, with a coarser grain.
};

/// One end of a short, straight piece of a groove.
struct GrooveEnd {
    Vec3 point;
    double halfWidth;
    double depth;
    Vec3 sink = Vec3::Zero();  ///< How the surface moves for each metre of depth.
};

struct GroovePiece {
    std::array<GrooveEnd, 2> ends;
    Vec3 normal;
    double grain;                 ///< The longest edge that can show it.
    double thickness = INFINITY;  ///< Of the wall under it.
};

/// A pattern as it lies on a surface.
struct CrackSkeleton {
    std::vector<CrackRoute> routes;  ///< By node.

    /// Of each node. One that lies past the border of an open surface has none.
    std::vector<std::optional<SurfacePose>> poses;

    std::vector<std::vector<Vec3>> paths;  ///< Of each edge, as if fully grown.
    std::vector<GroovePiece> pieces;
};

/// Walks a valid pattern out from its anchors, keeping lengths and angles, after Martinet et al.,
/// 2004. Where the surface curves, an edge that closes a loop is turned and stretched to do so.
CrackSkeleton skeletonOf(const CrackPattern& pattern, const Surface& surface,
                         const SkeletonOptions& options, const Context& context);

}  // namespace formwright
