#include "geometry/crawling/tube.h"

namespace formwright {

void addTube(std::span<const TubeRing> rings, int sides, std::uint16_t material, Mesh& mesh) {
    const auto addVertex = [&mesh](const Vec3f& position, const Vec3f& normal, const Vec2f& uv) {
        mesh.positions.push_back(position);
        mesh.normals.push_back(normal.squaredNorm() > 0 ? normal.normalized() : Vec3f::UnitY());
        mesh.uvs.push_back(uv);
        return static_cast<std::uint32_t>(mesh.positions.size() - 1);
    };
    const auto axisOf = [](const TubeRing& ring) -> Vec3f {
        return ring.left.normalized().cross(ring.up.normalized());
    };
    std::vector<Vec2f> circle(sides + 1);
    for (int side = 0; side <= sides; ++side) {
        const double angle = 2 * std::numbers::pi * (side % sides) / sides;
        circle[side] = Vec2(-std::sin(angle), std::cos(angle)).cast<float>();
    }
    const std::size_t last = rings.size() - 1;
    const std::uint32_t tail = addVertex(rings[0].centre, -axisOf(rings[1]), {0.5F, 0});
    for (std::size_t index = 1; index < last; ++index) {
        const TubeRing& ring = rings[index];
        for (int side = 0; side <= sides; ++side) {
            const Vec3f outward = circle[side].x() * ring.left + circle[side].y() * ring.up;
            addVertex(ring.centre + outward, outward,
                      Vec2(1.0 * side / sides, static_cast<double>(index) / last).cast<float>());
        }
    }
    const std::uint32_t tip = addVertex(rings[last].centre, axisOf(rings[last - 1]), {0.5F, 1});
    const std::uint32_t stride = sides + 1;
    for (std::uint32_t first = tail + 1; first < tail + stride; ++first) {
        mesh.triangles.push_back({tail, first + 1, first});
        std::uint32_t at = first;
        for (; at + stride < tip; at += stride) {
            mesh.triangles.push_back({at, at + 1, at + stride + 1});
            mesh.triangles.push_back({at, at + stride + 1, at + stride});
        }
        mesh.triangles.push_back({at, at + 1, tip});
    }
    mesh.faceMaterials.resize(mesh.triangles.size(), material);
}

}  // namespace formwright
