#include "geometry/lsystems/open_polygons.h"

#include "geometry/lsystems/turtle_limits.h"

namespace formwright {

void OpenPolygons::open(std::uint32_t parent, float distance) {
    requireRoomToNest(outlines_.size());
    outlines_.push_back({{}, {0, distance, parent, 0}});
}

void OpenPolygons::addCorner(const Vec3f& corner) {
    if (outlines_.empty() || (isBegun() && outlines_.back().corners.back() == corner)) {
        return;
    }
    outlines_.back().corners.push_back(corner);
    if (++corners_ > maxSegments || outlines_.back().corners.size() > maxPolygonCorners) {
        requireAtMost(corners_, maxSegments, message("its polygons would have %1 corners"));
        requireAtMost(outlines_.back().corners.size(), maxPolygonCorners,
                      message("a polygon would have %1 corners"));
    }
}

void OpenPolygons::close(std::uint8_t colour, Skeleton& skeleton) {
    if (outlines_.empty()) {
        return;
    }
    auto& [corners, polygon] = outlines_.back();
    // An outline that returns to its start does so only to within rounding.
    if (corners.size() > 2 &&
        (corners.back() - corners[0]).norm() < 1e-4 * (corners[1] - corners[0]).norm()) {
        corners.pop_back();
    }
    if (corners.size() > 2) {
        skeleton.corners.insert(skeleton.corners.end(), corners.begin(), corners.end());
        polygon.end = skeleton.corners.size();
        polygon.colour = colour;
        skeleton.polygons.push_back(polygon);
    }
    outlines_.pop_back();
}

}  // namespace formwright
