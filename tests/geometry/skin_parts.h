#pragma once

#include <algorithm>
#include <functional>
#include <map>

#include "geometry/core/weld.h"
#include "geometry/simplifying/joined_surface.h"
#include "geometry/skinning/skin.h"
#include "tests/geometry/sample_volumes.h"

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

/// Whether each edge is crossed just once in each direction.
inline bool hasTwoFacesAtEachEdge(const Mesh& mesh) {
    const std::vector<std::uint32_t> point = weld(mesh).pointOfVertex;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> forward;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> backward;
    for (const Triangle& triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            forward.emplace_back(point[triangle[corner]], point[triangle[(corner + 1) % 3]]);
            backward.emplace_back(forward.back().second, forward.back().first);
        }
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    return forward == backward && std::ranges::adjacent_find(forward) == forward.end();
}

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
