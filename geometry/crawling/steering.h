#pragma once

#include "geometry/core/random.h"
#include "geometry/crawling/goal_field.h"
#include "geometry/crawling/traffic.h"

namespace formwright {

/// What makes a path leave the steepest way down its field. Each is from 0 to 1.
struct Preferences {
    double dispersion = 0;    ///< Toward nodes that fewer paths have visited.
    double coverage = 0;      ///< Each keeps a heading of its own.
    double brownian = 0;      ///< Each wanders.
    double siblingOrder = 0;  ///< Neighbours lean and wander together, so they do not cross.

    bool any() const { return dispersion > 0 || coverage > 0 || brownian > 0; }
};

struct PathOptions {
    Preferences preferences{};
    double turnRadius = 0;    ///< 0 sets no limit.
    double clearance = 0.01;  ///< Above 0.
    std::uint64_t seed = 1;
};

/// What all paths of a plan read.
struct Landscape {
    const Ground& ground;
    const GoalField& field;
    const PathOptions& options;
    const Traffic* traffic = nullptr;  ///< Null without dispersion.
};

/// Chooses the headings of one path. They are unit vectors in the flat face of the place.
class Steering {
public:
    /// `rank` is from -1 for the rightmost of its siblings to 1 for the leftmost.
    Steering(const Landscape& landscape, const Place& start, std::uint32_t number, float rank);

    /// Scales how far the preferences turn it, from 1 down to 0.
    void restrain(float freedom) { freedom_ = freedom; }

    std::uint32_t goal() const { return goal_; }

    /// Whether the face has a corner that is nearest to this path's goal.
    bool isHome(std::uint32_t face) const;

    /// Of such corners, the lowest.
    std::uint32_t lowestCorner(std::uint32_t face) const;

    bool isNearGoal(float value) const { return value <= 5 * landscape_.ground.step; }

    /// The step to a near goal in the flat face, if it is about in the face's plane.
    std::optional<Vec2f> stepToGoal(const Place& place, float value) const;

    /// `value` is the field's at the place.
    Vec2f downhill(const Place& place, float value) const;

    /// The way downhill, turned as the preferences ask and as there is room for.
    Vec2f preferred(const Place& place, float value) const;

private:
    /// The sine of the angle to the left.
    float slantAt(const Place& place, float value, const Vec2f& down) const;

    const Landscape& landscape_;
    Random random_;
    std::uint32_t goal_;
    float leaning_;  ///< From -1 to 1.
    float freedom_ = 1;
};

}  // namespace formwright
