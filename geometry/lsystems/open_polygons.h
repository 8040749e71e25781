#pragma once

#include <cstdint>
#include <vector>

#include "geometry/lsystems/skeleton.h"

namespace formwright {

/// The polygons that the turtle has started and not yet filled. Corners go to the innermost.
/// Throws LimitExceeded.
class OpenPolygons {
public:
    bool empty() const { return outlines_.empty(); }

    /// Whether the innermost, which must be there, has a corner.
    bool isBegun() const { return !outlines_.back().corners.empty(); }

    /// On that segment, and this far from the root.
    void open(std::uint32_t parent, float distance);

    // These do nothing if none is open.
    void addCorner(const Vec3f& corner);
    void close(std::uint8_t colour, Skeleton& skeleton);

private:
    struct Outlined {
        std::vector<Vec3f> corners;
        Skeleton::Polygon polygon;
    };

    std::vector<Outlined> outlines_;
    std::size_t corners_ = 0;  ///< Of all polygons so far.
};

}  // namespace formwright
