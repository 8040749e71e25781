#pragma once

#include <cstdint>

#include "geometry/planar/polygon.h"

namespace formwright::city {

/// Finds numbered things that may be near a box, in a square round the origin. What lies outside
/// counts as on its edge.
class BoxGrid {
public:
    BoxGrid(double size, double cell)
        : side_(static_cast<int>(std::clamp(size / cell, 1.0, 1024.0))),
          size_(size),
          cells_(side_ * side_) {}

    void insert(std::uint32_t number, const plane::Box2& box) {
        forCells(box, 0, [&](int cell) { cells_[cell].push_back(number); });
    }

    /// A thing may be visited more than once.
    template <typename Visit>
    void visit(const plane::Box2& box, double margin, const Visit& visit) const {
        forCells(box, margin, [&](int cell) { std::ranges::for_each(cells_[cell], visit); });
    }

private:
    template <typename Visit>
    void forCells(const plane::Box2& box, double margin, const Visit& visit) const {
        const auto cellOf = [this](const Eigen::Array2d& place) -> Eigen::Array2i {
            return ((place / size_ + 0.5) * side_).max(0).min(side_ - 1).cast<int>();
        };
        const Eigen::Array2i first = cellOf(box.min().array() - margin);
        const Eigen::Array2i last = cellOf(box.max().array() + margin);
        for (int row = first.y(); row <= last.y(); ++row) {
            for (int column = first.x(); column <= last.x(); ++column) {
                visit(row * side_ + column);
            }
        }
    }

    int side_;
    double size_;
    std::vector<std::vector<std::uint32_t>> cells_;
};

}  // namespace formwright::city
