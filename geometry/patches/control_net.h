#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "geometry/core/hash.h"
#include "geometry/core/material.h"
#include "geometry/core/point_array.h"
#include "geometry/patches/quilt.h"

namespace formwright {

using Edge = std::array<std::uint32_t, 2>;

/// Quilts over one pool of control points. Where quilts meet they use the same points, so no
/// move can tear them apart, and a point's index is its lasting address. Cheap to copy.
class ControlNet {
public:
    ControlNet();

    /// Throws InvalidInput if a degree, a count, an index or a position is out of range.
    ControlNet(PointArray points, std::vector<Quilt> quilts, std::vector<Material> materials = {});

    /// Joins points that coincide to within a billionth of the whole's size. Throws as above.
    static ControlNet weld(const std::vector<LooseQuilt>& quilts,
                           std::vector<Material> materials = {});

    const PointArray& points() const { return points_; }
    const std::vector<Quilt>& quilts() const { return topology_->quilts; }
    std::size_t patchCount() const { return topology_->patchCount; }

    /// What the quilts' shaders name. A shader that has none here is plain white.
    const std::vector<Material>& materials() const { return topology_->materials; }

    /// One quilt with copies of its points.
    LooseQuilt loose(std::size_t quilt) const;

    /// The lines of the control polygon, each once.
    std::shared_ptr<const std::vector<Edge>> edges() const {
        return {topology_, &topology_->edges};
    }

    /// Stands for everything but the positions.
    const Hash& topologyHash() const { return topology_->hash; }
    Hash hash() const { return hashOf(topologyHash(), points_.hash()); }

    /// The same quilts over as many other points.
    [[nodiscard]] ControlNet withPoints(PointArray points) const;

private:
    struct Topology {
        std::vector<Quilt> quilts;
        std::vector<Material> materials;
        std::vector<Edge> edges;
        std::size_t patchCount = 0;
        Hash hash;
    };

    PointArray points_;
    std::shared_ptr<const Topology> topology_;
};

std::size_t bytesOf(const ControlNet& net);

}  // namespace formwright
