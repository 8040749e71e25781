#pragma once

#include <vector>

#include "geometry/voxelizing/grid_face.h"

namespace formwright::voxelizing {

/// The generalised winding number of some triangles (Jacobson et al., 2013): the share of the view
/// from a point that their backs take up, less that of their fronts. Clusters that are far away
/// count as dipoles, after Barill et al., 2018.
class WindingTree {
public:
    /// A cluster is far from `farRadii` times its radius on. At 2 the error is some hundredths.
    explicit WindingTree(std::vector<std::array<Cell, 3>> triangles, double farRadii = 2);

    double at(const Vec3& point) const;

    /// Without the steps at the triangles.
    Vec3 gradientAt(const Vec3& point) const;

private:
    struct Cluster {
        Vec3 centre;
        Vec3 areaVector;
        double farSquare;
        std::uint32_t first;
        std::uint32_t count;
        std::uint32_t next;  ///< The cluster after all those inside it.
    };

    /// Calls `far` with the way to each far cluster and its area vector, and `near` with the ways
    /// to the corners of each other triangle.
    template <typename Far, typename Near>
    void visit(const Vec3& point, const Far& far, const Near& near) const;

    void addCluster(std::uint32_t first, std::uint32_t count, double farRadii);

    std::vector<std::array<Cell, 3>> triangles_;
    std::vector<Cluster> clusters_;  ///< Depth first.
};

}  // namespace formwright::voxelizing
