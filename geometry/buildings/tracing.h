#pragma once

#include "geometry/buildings/model.h"

namespace formwright::cga {

/// The way through the shape tree to one face.
struct Trace {
    struct Stop {
        std::uint32_t rule;
        Vec3 size;  ///< Of the scope that it was given.
        std::array<int, 2> piece;
    };

    std::vector<Stop> stops{};
    std::vector<Vec3> face{};
    double distance = INFINITY;  ///< Along the ray.
};

/// Watches a derivation for the face that a ray meets first.
struct Tracer {
    Ray ray;
    std::vector<Trace::Stop> path{};
    Trace nearest{};

    void look(const Leaf& leaf);
};

}  // namespace formwright::cga
