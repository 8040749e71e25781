#pragma once

#include "geometry/core/mesh.h"
#include "geometry/terrain/erosion.h"

namespace formwright {

/// The six faces of a cube as grids, pushed out onto a sphere in equal angles (Ronchi et al.,
/// 1996). It has no poles. Each face has its own vertices, and twins along an edge agree to the
/// last bit.
class CubeSphere {
public:
    explicit CubeSphere(int cells);

    std::size_t vertexCount() const { return 6 * faceSize(); }

    /// Of unit length.
    Vec3 direction(std::size_t vertex) const;

    /// In proportion to the solid angle that the vertex stands for.
    double weight(std::size_t vertex) const;

    /// Of a cell, in radians.
    double cellAngle() const { return std::numbers::pi / 2 / cells_; }

    /// The vertex itself, or the first of its twins.
    std::uint32_t leader(std::size_t vertex) const;

    /// The vertex nearest to one of a sphere with another number of cells.
    std::size_t nearest(const CubeSphere& other, std::size_t vertex) const;

    /// Only leaders are joined up.
    std::vector<ErodedCell> erodedCells(std::uint32_t seed) const;

    /// Closed, with smooth normals, and UVs that lay the faces out three by two.
    Mesh meshAt(const std::function<double(std::size_t vertex)>& radiusOf) const;

private:
    struct Place {
        int face;
        int column;
        int row;
    };

    std::size_t faceSize() const { return static_cast<std::size_t>(cells_ + 1) * (cells_ + 1); }
    Place placeOf(std::size_t vertex) const;
    std::uint32_t vertexAt(const Place& place) const;
    bool isOnEdge(const Place& place) const;

    /// From 0 to `cells` along each axis.
    Eigen::Vector3i latticePoint(const Place& place) const;

    void addNormals(Mesh& mesh) const;

    int cells_;
    std::vector<double> tangents_;
};

}  // namespace formwright
