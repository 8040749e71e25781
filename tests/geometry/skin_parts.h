#pragma once

#include <functional>

#include "geometry/skinning/skin.h"
#include "tests/geometry/skin_measures.h"

namespace formwright {

/// The tiles of the skin of the blocks that a function gives within a box.
struct SkinParts {
    SkinParts(const CellBox& cells, const std::function<MaterialId(const Cell&)>& materialAt,
              Skin kind = Skin::Blocks) {
        const Voxels voxels{.volume = blocksIn(cells, materialAt), .skin = {.skin = kind}};
        skin = skinOf(voxels, nullptr, Context());
        for (const SkinTile& tile : skin.tiles) {
            meshes.push_back(tile.mesh.get());
        }
    }

    VoxelSkin skin;
    std::vector<const Mesh*> meshes;
};

}  // namespace formwright
