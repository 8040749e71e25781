#pragma once

#include "geometry/core/grouped.h"
#include "geometry/patches/patch_groups.h"
#include "geometry/tessellation/surface_source.h"

namespace formwright {

/// A net's groups, and what the mesh of each depends on. None of it depends on the positions.
struct SurfaceLayout {
    struct Group {
        std::vector<PatchRef> patches;

        /// The patches whose points it reads: its own and, for detail, their neighbours.
        PatchGroup reach;

        /// Stands for those patches, all but their positions. An edit elsewhere leaves it alone.
        Hash identity;
    };

    std::vector<Group> groups;
    Grouped<std::uint32_t> readersOfChunk;  ///< The groups that reach each chunk of points.
};

/// `adjacency` is given if groups read their neighbours.
SurfaceLayout layOut(const ControlNet& net, int level, const Adjacency* adjacency);

std::size_t bytesOf(const SurfaceLayout& layout);

}  // namespace formwright
