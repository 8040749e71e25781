#pragma once

#include "geometry/buildings/queries.h"
#include "geometry/buildings/rules.h"

/// What the operations with blocks make of a shape.
namespace formwright::cga {

/// Hands out the pieces of a split, in their order.
class Slicer {
public:
    Slicer(const Shape& whole, int axis, bool adjusts)
        : whole_(whole), axis_(axis), adjusts_(adjusts) {}

    /// Between two shares of the length. Nothing if no geometry lies there.
    std::optional<Shape> slice(double from, double to);

    /// The corners that the last one had to look at.
    std::size_t work() const { return rest_ ? rest_->corners.size() : 0; }

private:
    const Shape& whole_;
    int axis_;
    bool adjusts_;
    std::optional<Polyhedron> rest_;
};

struct Parted {
    std::size_t clause;
    Shape shape;
};

/// The first clause that selects a face or an edge with this index and total.
using Selecting = std::function<std::optional<std::size_t>(const Candidate&, std::array<int, 2>)>;

/// In the order of the clauses.
std::vector<Parted> part(const Shape& whole, const Parting& parting, std::span<const double> depths,
                         const Selecting& select);

}  // namespace formwright::cga
