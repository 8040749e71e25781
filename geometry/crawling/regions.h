#pragma once

#include "geometry/crawling/ground.h"

namespace formwright {

/// One touch of a brush. It spreads over the surface, and not through a thin wall.
struct Daub {
    Vec3 centre;
    double radius;
    bool erases = false;
};

/// For each point of a ground, about how far it lies within a region: negative outside.
using RegionDepths = std::vector<float>;

/// Later daubs cover earlier ones.
RegionDepths paintedRegion(const Ground& ground, std::span<const Daub> daubs,
                           const Context& context);

struct ObstacleList {
    std::vector<Daub> balls{};  ///< These do reach through walls.
    std::vector<Daub> paint{};
    std::vector<Mesh> objects{};  ///< In the ground's space. Each blocks where it pokes through.
};

struct Obstacles {
    RegionDepths region;
    std::vector<std::uint8_t> isBlocked;  ///< By face: whether any of it is in the region.
};

/// Balls also block what is within `margin` of them.
Obstacles obstaclesOn(const Ground& ground, const ObstacleList& list, double margin,
                      const Context& context);

/// The nearest point of the surface, moved off a blocked face unless it is in an obstacle.
Place placeNear(const Ground& ground, const Obstacles& obstacles, const Vec3& point);

/// The highest free point of each island.
std::vector<Place> summitsOf(const Ground& ground, const Obstacles& obstacles);

/// Spreads points evenly over some faces, and within a region if there is one. Those for a lower
/// count are the first of those for a higher one. There are none if there is no room.
std::vector<Place> scatter(const Ground& ground, std::span<const std::uint32_t> faces,
                           const RegionDepths* region, std::size_t count, std::uint64_t seed);

std::vector<std::uint32_t> freeFacesOf(const Obstacles& obstacles);
std::size_t bytesOf(const Obstacles& obstacles);

}  // namespace formwright
