#pragma once

#include <algorithm>
#include <functional>

#include "geometry/core/weld.h"
#include "geometry/skinning/skin.h"
#include "tests/geometry/sample_volumes.h"

namespace formwright {

/// All the tiles in one mesh, without their materials.
inline Mesh wholeOf(const VoxelSkin& skin) {
    Mesh whole;
    for (const SkinTile& tile : skin.tiles) {
        const Mesh& mesh = *tile.mesh;
        validate(mesh);
        const auto first = static_cast<std::uint32_t>(whole.positions.size());
        for (const auto [a, b, c] : mesh.triangles) {
            whole.triangles.push_back({first + a, first + b, first + c});
        }
        std::ranges::copy(mesh.positions, std::back_inserter(whole.positions));
        std::ranges::copy(mesh.normals, std::back_inserter(whole.normals));
        std::ranges::copy(mesh.sheets, std::back_inserter(whole.sheets));
        whole.sheets.resize(whole.positions.size());
    }
    return whole;
}

/// In voxels.
inline Mesh surfaceOf(const Volume& volume, const SkinOptions& options,
                      const PalettePtr& palette = standardPalette()) {
    return wholeOf(skinOf({volume, 1, palette, options}, nullptr, Context()));
}

/// Whether, once welded, each edge is crossed once each way, and each point has one fan of faces.
inline bool isClosedManifold(const Mesh& mesh) {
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
        return fan.size() >= 3;
    });
}

}  // namespace formwright
