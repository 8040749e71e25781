#pragma once

#include <algorithm>

#include "geometry/core/joined_surface.h"
#include "geometry/core/weld.h"
#include "geometry/skinning/skin.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/geometry/sample_volumes.h"

namespace formwright {

/// All the tiles in one mesh. Throws InvalidInput if one is not valid.
inline Mesh wholeOf(const VoxelSkin& skin) {
    std::vector<const Mesh*> meshes;
    meshes.reserve(skin.tiles.size());
    for (const SkinTile& tile : skin.tiles) {
        validate(*tile.mesh);
        meshes.push_back(tile.mesh.get());
    }
    return joinedSurface(meshes);
}

/// In voxels.
inline Mesh surfaceOf(const Volume& volume, const SkinOptions& options,
                      const PalettePtr& palette = standardPalette()) {
    return wholeOf(skinOf({volume, 1, palette, options}, nullptr, Context()));
}

/// Whether, once welded, each edge is crossed once each way, and each point has one fan of faces.
/// It is false for a mesh that is not measurable.
inline bool isClosedManifold(const Mesh& mesh) {
    if (!isMeasurable(mesh)) {
        return false;
    }
    const Welding welding = weld(mesh);
    using Turn = std::array<std::uint32_t, 2>;
    std::vector<std::vector<Turn>> turns(welding.pointCount);
    for (const Triangle& triangle : mesh.triangles) {
        const auto at = [&](int corner) { return welding.pointOfVertex[triangle[corner % 3]]; };
        for (int corner = 0; corner < 3; ++corner) {
            turns[at(corner)].push_back({at(corner + 1), at(corner + 2)});
        }
    }
    return std::ranges::all_of(turns, [](const std::vector<Turn>& fan) {
        if (fan.size() < 3) {
            return false;
        }
        std::uint32_t next = fan[0][0];
        for (std::size_t step = 1; step <= fan.size(); ++step) {
            const auto turn = std::ranges::find(fan, next, [](const Turn& t) { return t[0]; });
            if (turn == fan.end()) {
                return false;
            }
            next = (*turn)[1];
            if ((next == fan[0][0]) != (step == fan.size())) {
                return false;
            }
        }
        return true;
    });
}

}  // namespace formwright
