#include "geometry/core/shading.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "geometry/core/grouped.h"
#include "geometry/core/parallel.h"
#include "geometry/core/weld.h"

namespace formwright {
namespace {

constexpr std::size_t batchSize = 4096;

/// Replaces one attribute with values given for each corner, splitting vertices where they differ.
template <typename Value>
Mesh withCornerValues(Mesh mesh, std::vector<Value> Mesh::* attribute,
                      const std::vector<Value>& corners, const Value& unused) {
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<Value> values(mesh.positions.size(), unused);
    std::vector<bool> taken(mesh.positions.size());
    std::vector<std::uint32_t> nextCopy(mesh.positions.size(), none);
    const auto duplicate = [](std::uint32_t vertex, auto&... arrays) {
        ((arrays.empty() ? void() : arrays.push_back(arrays[vertex])), ...);
    };
    (mesh.*attribute).clear();
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        std::uint32_t& vertex = mesh.triangles[corner / 3][corner % 3];
        if (!taken[vertex]) {
            taken[vertex] = true;
            values[vertex] = corners[corner];
        }
        const std::uint32_t original = vertex;
        // The search is cut short so that the hub of a huge fan costs no more than its corners.
        for (int tries = 0; vertex != none && values[vertex] != corners[corner]; ++tries) {
            vertex = tries < 16 ? nextCopy[vertex] : none;
        }
        if (vertex == none) {
            vertex = mesh.positions.size();
            duplicate(original, mesh.positions, mesh.normals, mesh.uvs, mesh.lightmapUvs,
                      mesh.colours, mesh.sheets, mesh.occlusion);
            values.push_back(corners[corner]);
            nextCopy.push_back(nextCopy[original]);
            nextCopy[original] = vertex;
        }
    }
    mesh.*attribute = std::move(values);
    for (std::size_t i = 0; i < mesh.startsQuad.size(); ++i) {
        mesh.startsQuad[i] = mesh.isQuad(i) && mesh.triangles[i][0] == mesh.triangles[i + 1][0] &&
                             mesh.triangles[i][2] == mesh.triangles[i + 1][1];
    }
    return mesh;
}

/// A unit normal for each triangle, or zero. Both halves of a quad get the quad's.
std::vector<Vec3f> faceNormals(const Mesh& mesh) {
    std::vector<Vec3f> normals;
    normals.reserve(mesh.triangles.size());
    while (normals.size() < mesh.triangles.size()) {
        const std::size_t first = normals.size();
        Vec3 sum = mesh.faceVector(mesh.triangles[first]);
        if (mesh.isQuad(first)) {
            sum += mesh.faceVector(mesh.triangles[first + 1]);
        }
        normals.resize(first + (mesh.isQuad(first) ? 2 : 1), sum.normalized().cast<float>());
    }
    return normals;
}

float angleAt(const Mesh& mesh, std::size_t corner) {
    const Triangle& triangle = mesh.triangles[corner / 3];
    const Vec3f& apex = mesh.positions[triangle[corner % 3]];
    const Vec3f a = (mesh.positions[triangle[(corner + 1) % 3]] - apex).normalized();
    const Vec3f b = (mesh.positions[triangle[(corner + 2) % 3]] - apex).normalized();
    return std::acos(std::clamp(a.dot(b), -1.0F, 1.0F));
}

/// The corners that meet at each point of the surface.
Grouped<std::uint32_t> fansOf(const Mesh& mesh) {
    const std::vector<std::uint32_t> pointOf = weld(mesh).pointOfVertex;
    return groupedIndices(
        mesh.positions.size(), 3 * mesh.triangles.size(),
        [&](std::size_t corner) { return pointOf[mesh.triangles[corner / 3][corner % 3]]; });
}

void smoothFan(const Mesh& mesh, std::span<const std::uint32_t> fan,
               const std::vector<Vec3f>& faces, float leastCosine, std::vector<Vec3f>& normals) {
    // Every corner looks at every other, so a huge fan is sampled.
    const std::size_t stride = fan.size() / 256 + 1;
    std::array<float, 256> angles;
    for (std::size_t i = 0; i < fan.size(); i += stride) {
        angles[i / stride] = angleAt(mesh, fan[i]);
    }
    for (const std::uint32_t corner : fan) {
        const Vec3f& own = faces[corner / 3];
        Vec3f sum = Vec3f::Zero();
        for (std::size_t i = 0; i < fan.size(); i += stride) {
            const Vec3f& other = faces[fan[i] / 3];
            if (own.isZero() || own.dot(other) >= leastCosine) {
                sum += angles[i / stride] * other;
            }
        }
        const Vec3f fallback = own.isZero() ? Vec3f::UnitY() : own;
        normals[corner] = sum.norm() > 1e-6F ? sum.normalized() : fallback;
    }
}

}  // namespace

bool hasAllNormals(const Mesh& mesh) {
    return mesh.normals.size() == mesh.positions.size() &&
           std::ranges::none_of(mesh.normals, [](const Vec3f& normal) { return normal.isZero(); });
}

Mesh withNormals(const Mesh& mesh, const NormalOptions& options, Context& context) {
    const std::vector<Vec3f> faces = faceNormals(mesh);
    context.checkStop();
    const Grouped<std::uint32_t> fans = fansOf(mesh);
    const auto leastCosine = static_cast<float>(std::cos(radians(options.creaseAngle)) - 1e-6);
    std::vector<Vec3f> normals(3 * mesh.triangles.size());
    parallelFor(mesh.positions.size() / batchSize + 1, [&](std::size_t batch) {
        context.checkStop();
        const std::size_t end = std::min(mesh.positions.size(), (batch + 1) * batchSize);
        for (std::size_t point = batch * batchSize; point < end; ++point) {
            smoothFan(mesh, fans[point], faces, leastCosine, normals);
        }
    });
    if (options.keepExisting && !mesh.normals.empty()) {
        for (std::size_t corner = 0; corner < normals.size(); ++corner) {
            const Vec3f& existing = mesh.normals[mesh.triangles[corner / 3][corner % 3]];
            normals[corner] = existing.isZero() ? normals[corner] : existing;
        }
    }
    return withCornerValues<Vec3f>(mesh, &Mesh::normals, normals, Vec3f::UnitY());
}

Mesh withBoxUvs(const Mesh& mesh, double tileSize, Context& context) {
    const std::vector<Vec3f> faces = faceNormals(mesh);
    context.checkStop();
    std::vector<Vec2f> uvs;
    uvs.reserve(3 * mesh.triangles.size());
    for (std::size_t face = 0; face < faces.size(); ++face) {
        int axis = 0;
        faces[face].cwiseAbs().maxCoeff(&axis);
        const float side = faces[face][axis] < 0 ? -1 : 1;
        const Vec3f up = axis == 1 ? Vec3f(0, 0, -side) : Vec3f(0, 1, 0);
        const Vec3f right = up.cross(side * Vec3f::Unit(axis));
        for (const std::uint32_t vertex : mesh.triangles[face]) {
            const Vec3f& position = mesh.positions[vertex];
            uvs.emplace_back(position.dot(right) / tileSize, position.dot(up) / tileSize);
        }
    }
    context.checkStop();
    return withCornerValues<Vec2f>(mesh, &Mesh::uvs, uvs, Vec2f::Zero());
}

}  // namespace formwright
