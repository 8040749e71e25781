#pragma once

#include <algorithm>
#include <map>

#include "geometry/core/mesh.h"
#include "geometry/core/weld.h"

namespace formwright {

/// Edges that are not crossed as often in one direction as in the other.
inline std::size_t openEdgeCount(const Mesh& mesh) {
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

/// The least cosine between a corner's normal and its triangle's. It is 0 for an empty triangle.
inline double leastNormalAgreement(const Mesh& mesh) {
    double least = 1;
    for (const Triangle& triangle : mesh.triangles) {
        for (const std::uint32_t vertex : triangle) {
            const Vec3 face = mesh.faceVector(triangle).normalized();
            least = std::min(least, face.dot(mesh.normals[vertex].cast<double>()));
        }
    }
    return least;
}

}  // namespace formwright
