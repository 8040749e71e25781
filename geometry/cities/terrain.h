#pragma once

#include "geometry/cities/land.h"
#include "geometry/core/mesh.h"

namespace formwright::city {

/// The land as a grid of heights, with a bed under each body of water, that can be dug away where
/// it would cover a road or a lot.
class Terrain {
public:
    explicit Terrain(const Land& land, int mostCells = 512);

    double cellSize() const { return land_.size() / cells_; }

    void digUnder(const plane::Loop& outline, double level);
    void digAlong(const plane::Segment& centre, double halfWidth, const Vec2& levels);

    Mesh groundMesh() const;

    /// Each body is level, a little under the lowest land round it.
    Mesh waterMesh() const;

    /// Walls of earth from the edge of the square down to below its lowest point.
    Mesh sidesMesh() const;

private:
    int indexOf(int column, int row) const { return row * (cells_ + 1) + column; }
    Vec2 placeOf(int index) const;
    void flood(int start);
    void dig(const plane::Box2& box, double reach,
             const std::function<double(const Vec2&)>& ceiling);
    Vec3f normalAt(int index) const;

    const Land& land_;
    int cells_;
    std::vector<double> heights_;
    std::vector<double> shores_;
    std::vector<std::optional<double>> waterLevels_;  ///< Set in the water and on its banks.
};

}  // namespace formwright::city
