#pragma once

#include "geometry/core/ray_index.h"
#include "geometry/lsystems/skeleton.h"

namespace formwright::mml {

/// Meshes that stop solid primitives.
struct Obstacles {
    explicit Obstacles(Mesh surface)
        : mesh(std::move(surface)), bounds(boundsOf(mesh.positions)), rays(mesh) {}

    Mesh mesh;
    Box bounds;
    RayIndex rays;
};

inline std::size_t bytesOf(const Obstacles& obstacles) {
    return 3 * bytesOf(obstacles.mesh);
}

/// What a script runs in.
struct World {
    double rate = 48;  ///< Steps a second.
    std::uint64_t seed = 1;
    bool hasGround = true;
    double ground = 0;
    std::shared_ptr<const Obstacles> obstacles{};  ///< May be null.
    std::shared_ptr<const Skeleton> plant{};       ///< Likewise.

    float stepLength() const { return static_cast<float>(1 / rate); }
};

}  // namespace formwright::mml
