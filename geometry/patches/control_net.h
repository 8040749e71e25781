#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "geometry/core/hash.h"
#include "geometry/core/point_array.h"

namespace formwright {

inline constexpr int maxDegree = 64;

/// A grid of Bézier patches of one degree, in which neighbours share a row or column of control
/// points. A lone patch is a quilt of one. The front is the side that du x dv points to.
struct Quilt {
    int degreeU = 3;
    int degreeV = 3;
    int patchesU = 1;
    int patchesV = 1;

    /// Indices of the net's points, u fastest. A quilt wraps by repeating its first column or row.
    std::vector<std::uint32_t> points;

    int columns() const { return degreeU * patchesU + 1; }
    int rows() const { return degreeV * patchesV + 1; }
    std::uint32_t at(int column, int row) const { return points[row * columns() + column]; }

    bool operator==(const Quilt&) const = default;
};

/// A quilt that holds its own points, as a file or a generator gives it.
struct LooseQuilt {
    int degreeU = 3;
    int degreeV = 3;
    int patchesU = 1;
    int patchesV = 1;
    std::vector<Vec3> points;  ///< u fastest.
};

using Edge = std::array<std::uint32_t, 2>;

/// Quilts over one pool of control points. Where quilts meet they use the same points, so no
/// move can tear them apart, and a point's index is its lasting address. Cheap to copy.
class ControlNet {
public:
    ControlNet();

    /// Throws InvalidInput if a degree, a count, an index or a position is out of range.
    ControlNet(PointArray points, std::vector<Quilt> quilts);

    /// Joins points that coincide to within a billionth of the whole's size. Throws as above.
    static ControlNet weld(const std::vector<LooseQuilt>& quilts);

    const PointArray& points() const { return points_; }
    const std::vector<Quilt>& quilts() const { return topology_->quilts; }
    std::size_t patchCount() const { return topology_->patchCount; }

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
        std::vector<Edge> edges;
        std::size_t patchCount = 0;
        Hash hash;
    };

    PointArray points_;
    std::shared_ptr<const Topology> topology_;
};

std::size_t bytesOf(const ControlNet& net);

}  // namespace formwright
