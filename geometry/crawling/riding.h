#pragma once

#include "geometry/crawling/ground.h"

namespace formwright {

/// Ties each point of a ground to another mesh near it, its carrier, whose faces last while those
/// of the ground's own source do not.
struct Ties {
    struct Tie {
        Place place;   ///< On the carrier.
        Vec3f offset;  ///< Along the first side of that face, across it, and along its normal.
    };

    std::vector<Tie> ties;
};

/// The carrier must have a face.
Ties tiesOf(const Ground& ground, const Mesh& carrierAtRest, const Context& context);

/// Where the points are when the carrier's vertices have moved.
std::vector<Vec3f> carriedPoints(const Ties& ties, const Mesh& carrier);

struct SettledPose {
    GroundPose pose;
    float farthestMove;
};

/// Puts each point at the nearest one of a surface. The normals stay those from before, so they do
/// not flicker as the surface's faces come and go.
SettledPose settledOn(const Ground& ground, const std::vector<Vec3f>& points, const Mesh& surface,
                      const Context& context);

std::size_t bytesOf(const Ties& ties);
std::size_t bytesOf(const SettledPose& settled);

}  // namespace formwright
