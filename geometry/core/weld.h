#pragma once

#include <cstdint>
#include <vector>

#include "geometry/core/mesh.h"

namespace formwright {

/// Numbers points from 0 in the order they are first met. Two points are the same when their
/// sheets and their positions are exactly equal, with -0 equal to 0.
class Welder {
public:
    /// Room for `expected` points is taken at once; more may be added.
    explicit Welder(std::size_t expected = 0);

    /// The point's number, which is the former size() if the point is new.
    std::uint32_t add(const Vec3f& position, std::uint32_t sheet = 0);

    /// Starts to fetch the memory that add() will need for this point. It changes nothing.
    void prefetch(const Vec3f& position, std::uint32_t sheet = 0) const;

    std::size_t size() const { return points_.size(); }

    /// As it was first given.
    const Vec3f& position(std::size_t point) const { return points_[point].position; }

private:
    struct Point {
        Vec3f position;
        std::uint32_t sheet;
    };

    void makeRoom(std::size_t points);

    std::vector<Point> points_;

    /// An open-addressed table of indices into `points_`, at most half full. The high bits that
    /// an index leaves free hold those of its hash, so most mismatches never touch `points_`.
    std::vector<std::uint32_t> slots_;
};

/// Which point of the surface each vertex of a mesh is.
struct Welding {
    std::vector<std::uint32_t> pointOfVertex;
    std::size_t pointCount = 0;
};

Welding weld(const Mesh& mesh);

}  // namespace formwright
