#pragma once

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// Measures how far other meshes stray from a surface. The mesh must have triangles and outlive it.
class DeviationGauge {
public:
    explicit DeviationGauge(const Mesh& surface);

    /// The greatest distance from the surface of the corners and centres of a mesh's triangles, and
    /// of the middles of their sides.
    double farthestOf(const Mesh& mesh, const Context& context) const;

private:
    struct Node {
        Eigen::AlignedBox3f bounds;
        std::uint32_t first;
        std::uint32_t count;
        std::uint32_t second = 0;  ///< Its first child follows it. 0 in a leaf.
    };

    void addNode(std::uint32_t first, std::uint32_t count);

    /// Lowers `least` to the squared distance from a point, but stops once it is under `enough`.
    void approach(std::uint32_t node, const Vec3f& point, double enough, double& least) const;

    const std::vector<Vec3f>& positions_;
    std::vector<Triangle> triangles_;
    std::vector<Node> nodes_;
};

}  // namespace formwright
