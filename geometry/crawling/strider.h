#pragma once

#include "geometry/crawling/plan.h"

namespace formwright {

/// Walks over a ground, and leaves enough points behind for their chords to clear it.
class Strider {
public:
    /// Appends to `points`, beginning with the start.
    Strider(const Ground& ground, std::span<const std::uint8_t> isBlocked, const Place& start,
            float clearance, std::vector<CurvePoint>& points);

    const Place& place() const { return place_; }

    /// Goes straight on as if the faces were unfolded, from a unit direction in the flat face, and
    /// gives it the direction in the last face. Returns false if it is stopped on the way.
    bool stride(Vec2f& direction, float length);

    /// To a place in the same face, or at the same point in another.
    void moveTo(const Place& place);

    /// Puts the last point at a place that is very near it.
    void snapTo(const Place& place);

    struct Mark {
        Place place;
        float along;
        std::size_t count;
    };

    Mark mark() const { return {place_, along_, points_.size()}; }
    void goBackTo(const Mark& mark);

private:
    const Ground& ground_;
    std::span<const std::uint8_t> isBlocked_;
    float clearance_;
    std::vector<CurvePoint>& points_;
    Place place_;
    float along_ = 0;
};

}  // namespace formwright
