#pragma once

#include <algorithm>
#include <functional>
#include <map>

#include "geometry/simplifying/joined_surface.h"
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

    Mesh joined() const { return joinedSurface(meshes); }

    VoxelSkin skin;
    std::vector<const Mesh*> meshes;
};

inline std::map<std::string, double> areaByMaterial(const Mesh& mesh) {
    std::map<std::string, double> areas;
    for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
        areas[mesh.materials[mesh.faceMaterials[face]].name] +=
            mesh.faceVector(mesh.triangles[face]).norm() / 2;
    }
    return areas;
}

/// The sum of the triangles' areas in their UVs.
inline double areaInUvs(const Mesh& mesh) {
    double area = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec2f first = mesh.uvs[b] - mesh.uvs[a];
        const Vec2f second = mesh.uvs[c] - mesh.uvs[a];
        area += std::abs(first.x() * second.y() - first.y() * second.x()) / 2;
    }
    return area;
}

}  // namespace formwright
