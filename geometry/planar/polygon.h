#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "geometry/core/vectors.h"

/// Shapes in a plane.
namespace formwright::plane {

/// The corners of a closed outline, which has its inside on the left.
using Loop = std::vector<Vec2>;
using Box2 = Eigen::AlignedBox2d;

/// One connected piece.
struct Area {
    Loop outline;
    std::vector<Loop> holes{};

    /// The outline, and then the holes.
    std::vector<Loop> loops() const;
};

using Areas = std::vector<Area>;

inline double cross(const Vec2& a, const Vec2& b) {
    return a.x() * b.y() - a.y() * b.x();
}

inline Vec2 leftOf(const Vec2& direction) {
    return {-direction.y(), direction.x()};
}

inline Vec2 turned(const Vec2& direction, double angle) {
    return std::cos(radians(angle)) * direction + std::sin(radians(angle)) * leftOf(direction);
}

struct Segment {
    Vec2 from;
    Vec2 to;

    Vec2 along() const { return to - from; }
    Vec2 direction() const { return along().normalized(); }
    double length() const { return along().norm(); }
    Vec2 at(double share) const { return from + share * along(); }
    Box2 bounds() const { return Box2(from).extend(to); }

    /// The share of the way at which it is nearest to a point.
    double shareNearest(const Vec2& point) const;
    double distanceTo(const Vec2& point) const { return (at(shareNearest(point)) - point).norm(); }

    /// The share of the way at which it meets another. Parallel ones never meet.
    std::optional<double> meeting(const Segment& other) const;
};

/// Any index wraps round.
inline Segment edgeOf(const Loop& loop, std::size_t index) {
    return {loop[index % loop.size()], loop[(index + 1) % loop.size()]};
}

/// Negative if it runs clockwise.
double signedArea(const Loop& loop);
Vec2 meanOf(const Loop& loop);
Box2 boundsOf(const Loop& loop);
bool contains(const Loop& loop, const Vec2& point);
double distanceToOutline(const Loop& loop, const Vec2& point);
bool isConvex(const Loop& loop);
bool crossesItself(const Loop& loop);

/// Without corners that are within `tolerance` of the line that replaces them.
Loop simplified(const Loop& loop, double tolerance);

/// Moves each edge outward by its own distance. The result may cross itself.
Loop mitred(const Loop& loop, std::span<const double> distances);

/// Starts it at the longest of the edges that run most nearly this way.
void startAlong(Loop& loop, const Vec2& direction);

/// Nearly the largest box inside it, for an outline of few corners. It is empty if none is found.
Box2 innerBox(const Loop& loop);

}  // namespace formwright::plane
