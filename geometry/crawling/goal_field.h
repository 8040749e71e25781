#pragma once

#include "geometry/crawling/regions.h"

namespace formwright {

enum class Metric {
    Geodesic,   ///< Distance over the faces.
    Wavefront,  ///< The number of edges, times their mean length: NF1 in Latombe, 1991.
};

struct FieldOptions {
    Metric metric = Metric::Geodesic;
    double turnRadius = 0;  ///< Paths give obstacles and borders about so wide a berth.
};

/// How far each point of a ground is from its nearest goal: the gradient graph of Huang and Li.
struct GoalField {
    static constexpr std::uint32_t none = ~0U;

    /// From a point toward its goal. Following these always ends at a corner of a goal's face.
    struct Descent {
        std::uint32_t goal = none;
        std::uint32_t lower = none;  ///< A neighbour on the way.
        std::uint32_t face = none;   ///< A free one that has both.

        /// About the angle at which the way comes in to the goal. It wraps round at a full turn.
        std::uint32_t bearing = 0;
    };

    std::vector<Place> goals;
    std::vector<float> values;  ///< Infinite where no goal can be reached.
    std::vector<Descent> descents;

    /// The distance to an obstacle, a border or the land of another goal, up to `mostRoom`.
    std::vector<float> room;
    float mostRoom = 0;

    std::vector<std::uint8_t> isBlocked;

    /// Of a place that it reaches.
    std::uint32_t goalNearest(const Ground& ground, const Place& place) const;

    /// Of a place that it reaches. Places whose ways run together have nearly the same.
    std::uint32_t bearingAt(const Ground& ground, const Place& place) const;

    float valueAt(const Ground& ground, const Place& place) const {
        return place.in(values, ground.graph.triangles[place.face]);
    }

    bool reaches(const Ground& ground, std::uint32_t face) const {
        return isBlocked[face] == 0 && std::isfinite(values[ground.graph.triangles[face][0]]);
    }
};

/// Goals on blocked faces attract nothing. The last step or two beside an obstacle or a border
/// count for up to twice their length, so that paths round them instead of scraping along.
GoalField goalFieldOf(const Ground& ground, const Obstacles& obstacles, std::vector<Place> goals,
                      const FieldOptions& options, const Context& context);

std::size_t bytesOf(const GoalField& field);

}  // namespace formwright
