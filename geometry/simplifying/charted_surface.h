#pragma once

#include <span>
#include <vector>

#include "geometry/core/grouped.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// A mesh as welded points, and as charts: pieces that have one material and no seam in their UVs.
/// Corner i is corner i % 3 of triangle i / 3.
class ChartedSurface {
public:
    explicit ChartedSurface(const Mesh& mesh);

    const Mesh& mesh() const { return mesh_; }
    std::size_t pointCount() const { return fans_.size(); }

    std::uint32_t vertexAt(std::uint32_t corner) const {
        return mesh_.triangles[corner / 3][corner % 3];
    }
    std::uint32_t pointAt(std::uint32_t corner) const { return pointOfVertex_[vertexAt(corner)]; }
    std::uint32_t chartAt(std::uint32_t corner) const { return charts_[corner / 3]; }

    /// The corners at a point.
    std::span<const std::uint32_t> fan(std::uint32_t point) const { return fans_[point]; }

    /// Whether the material, the UVs and the colour are the same at two corners of one point.
    bool lookAlike(std::uint32_t corner, std::uint32_t other) const;

    /// Of a huge fan, no more corners are compared with each other.
    static constexpr std::size_t mostCompared = 64;

private:
    void findCharts();

    const Mesh& mesh_;
    std::vector<std::uint32_t> pointOfVertex_;
    Grouped<std::uint32_t> fans_;
    std::vector<std::uint32_t> charts_;
};

}  // namespace formwright
