#include "geometry/animation/deforming.h"

#include "geometry/core/weld.h"

namespace formwright {

Deformable::Deformable(const Mesh& shaded, const Mesh& plain,
                       std::span<const std::uint32_t> numbers)
    : numbers_(shaded.positions.size()), groups_(weld(shaded).pointOfVertex) {
    std::ranges::copy(numbers, numbers_.begin());
    for (std::size_t face = 0; face < shaded.triangles.size(); ++face) {
        for (int corner = 0; corner < 3; ++corner) {
            numbers_[shaded.triangles[face][corner]] = numbers[plain.triangles[face][corner]];
        }
    }
    Welder welder(groups_.size());
    for (std::size_t vertex = 0; vertex < groups_.size(); ++vertex) {
        groups_[vertex] = welder.add(shaded.normals[vertex], groups_[vertex]);
    }
    groupCount_ = welder.size();
}

Mesh Deformable::moved(const Mesh& shaded, std::span<const Vec3f> positions) const {
    Mesh mesh = shaded;
    for (std::size_t vertex = 0; vertex < numbers_.size(); ++vertex) {
        mesh.positions[vertex] = positions[numbers_[vertex]];
    }
    std::vector<Vec3> sums(groupCount_, Vec3::Zero());
    for (const Triangle& triangle : mesh.triangles) {
        const Vec3 facing = mesh.faceVector(triangle);
        for (const std::uint32_t vertex : triangle) {
            sums[groups_[vertex]] += facing;
        }
    }
    for (std::size_t vertex = 0; vertex < groups_.size(); ++vertex) {
        if (const Vec3& sum = sums[groups_[vertex]]; !sum.isZero(0)) {
            mesh.normals[vertex] = sum.normalized().cast<float>();
        }
    }
    return mesh;
}

}  // namespace formwright
