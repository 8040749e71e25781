#pragma once

#include <span>

#include "geometry/core/mesh.h"

namespace formwright {

/// A mesh with normals, made ready to follow the vertices of the one that it was shaded from.
class Deformable {
public:
    /// Both have the same triangles. `numbers` gives each vertex of `plain` an index into the
    /// positions that moved() gets.
    Deformable(const Mesh& shaded, const Mesh& plain, std::span<const std::uint32_t> numbers);

    /// Its normals are made anew, and are smooth and sharp where they were at rest.
    Mesh moved(const Mesh& shaded, std::span<const Vec3f> positions) const;

    std::size_t size() const { return numbers_.size(); }

private:
    std::vector<std::uint32_t> numbers_;
    std::vector<std::uint32_t> groups_;  ///< Vertices at one point with one normal share theirs.
    std::size_t groupCount_ = 0;
};

inline std::size_t bytesOf(const Deformable& deformable) {
    return 2 * sizeof(std::uint32_t) * deformable.size();
}

}  // namespace formwright
