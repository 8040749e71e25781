#pragma once

#include "geometry/skinning/surface_net.h"
#include "geometry/voxels/palette.h"

namespace formwright::skinning {

/// What keeps a vertex from simply going to the mean of its neighbours.
struct Restraint {
    static constexpr float noLeash = 1e6F;

    std::uint32_t vertex = 0;
    unsigned lineSlots = 0;  ///< A bit for each edge of its ring that it averages along when taut.
    float tautness = 0;      ///< From 0 to 1.
    float mobility = 1;      ///< The share of each step that it takes.
    float leash = noLeash;   ///< How far it may go.
};

/// In the order of their vertices. Only with `holdsThinParts` has any a leash.
std::vector<Restraint> restraintsOf(const SurfaceNet& net, const Palette& palette,
                                    bool holdsThinParts);

}  // namespace formwright::skinning
