#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <string>

#include "geometry/core/mesh.h"
#include "geometry/core/weld.h"

namespace formwright {

/// Whether it has triangles, and all its positions are finite.
inline bool isMeasurable(const Mesh& mesh) {
    return !mesh.triangles.empty() &&
           std::ranges::all_of(mesh.positions, [](const Vec3f& at) { return at.allFinite(); });
}

/// Edges that are not crossed as often in one direction as in the other. A mesh that is not
/// measurable gets the largest count there is.
inline std::size_t openEdgeCount(const Mesh& mesh) {
    if (!isMeasurable(mesh)) {
        return std::numeric_limits<std::size_t>::max();
    }
    const std::vector<std::uint32_t> point = weld(mesh).pointOfVertex;
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> balance;
    for (const Triangle& triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = point[triangle[corner]];
            const std::uint32_t to = point[triangle[(corner + 1) % 3]];
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    return std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; });
}

/// The least cosine between a corner's normal and its triangle's. It is 0 for an empty triangle,
/// and minus infinity if the mesh is not measurable or a normal is missing or NaN.
inline double leastNormalAgreement(const Mesh& mesh) {
    if (!isMeasurable(mesh) || mesh.normals.size() != mesh.positions.size()) {
        return -INFINITY;
    }
    double least = 1;
    for (const Triangle& triangle : mesh.triangles) {
        const Vec3 face = mesh.faceVector(triangle).normalized();
        for (const std::uint32_t vertex : triangle) {
            const double cosine = face.dot(mesh.normals[vertex].cast<double>());
            if (std::isnan(cosine)) {
                return -INFINITY;
            }
            least = std::min(least, cosine);
        }
    }
    return least;
}

enum class Measured { InSpace, InUvs };

inline double areaOfFace(const Mesh& mesh, const Triangle& triangle, Measured where) {
    if (where == Measured::InSpace) {
        return mesh.faceVector(triangle).norm() / 2;
    }
    const Vec2f first = mesh.uvs[triangle[1]] - mesh.uvs[triangle[0]];
    const Vec2f second = mesh.uvs[triangle[2]] - mesh.uvs[triangle[0]];
    return std::abs(first.x() * second.y() - first.y() * second.x()) / 2;
}

/// By the material's name. The mesh must have materials.
inline std::map<std::string, double> areaByMaterial(const Mesh& mesh,
                                                    Measured where = Measured::InSpace) {
    std::map<std::string, double> areas;
    for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
        areas[mesh.materials[mesh.faceMaterials[face]].name] +=
            areaOfFace(mesh, mesh.triangles[face], where);
    }
    return areas;
}

inline double areaInUvs(const Mesh& mesh) {
    double area = 0;
    for (const Triangle& triangle : mesh.triangles) {
        area += areaOfFace(mesh, triangle, Measured::InUvs);
    }
    return area;
}

}  // namespace formwright
