#include "geometry/core/triangulate.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace formwright {
namespace {

using Box2 = Eigen::AlignedBox2d;

/// A triangle whose height is below this share of its base is only rounding away from a line.
constexpr double sliverHeight = 1e-5;

/// Only a polygon that crosses itself keeps running out of ears, and looking again cannot help it.
constexpr int maxRegradings = 8;

/// Twice the signed area: positive for a left turn.
double turn(const Vec2& a, const Vec2& b, const Vec2& c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
}

/// The polygon as seen along its mean normal, from where it runs counter-clockwise.
std::vector<Vec2> flatten(std::span<const Vec3f> corners) {
    const auto offset = [&](std::size_t index) -> Vec3 {
        return corners[index].cast<double>() - corners[0].cast<double>();
    };
    Vec3 normal = Vec3::Zero();
    for (std::size_t index = 2; index < corners.size(); ++index) {
        normal += offset(index - 1).cross(offset(index));
    }
    normal = normal.isZero(0) ? Vec3::UnitZ() : normal.normalized();
    const Vec3 right = normal.unitOrthogonal();
    const Vec3 up = normal.cross(right);

    std::vector<Vec2> points;
    points.reserve(corners.size());
    for (std::size_t index = 0; index < corners.size(); ++index) {
        points.emplace_back(offset(index).dot(right), offset(index).dot(up));
    }
    return points;
}

/// Finds the remaining corners near an ear without visiting them all.
class CornerGrid {
public:
    explicit CornerGrid(std::span<const Vec2> points)
        : side_(1 + static_cast<int>(std::sqrt(points.size() / 16))), cells_(side_ * side_) {
        for (const Vec2& point : points) {
            bounds_.extend(point);
        }
        for (std::uint32_t corner = 0; corner < points.size(); ++corner) {
            cellAt(points[corner]).push_back(corner);
        }
    }

    void remove(std::uint32_t corner, const Vec2& point) { std::erase(cellAt(point), corner); }

    /// Whether `test` holds for a corner in the cells that the box touches.
    template <typename Test>
    bool anyNear(const Box2& box, const Test& test) const {
        const Eigen::Array2i low = placeOf(box.min());
        const Eigen::Array2i high = placeOf(box.max());
        for (int row = low.y(); row <= high.y(); ++row) {
            for (int column = low.x(); column <= high.x(); ++column) {
                if (std::ranges::any_of(cells_[row * side_ + column], test)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    Eigen::Array2i placeOf(const Vec2& point) const {
        const Eigen::Array2d share =
            (point - bounds_.min()).array() / bounds_.sizes().array().max(1e-100);
        return (share * side_).min(side_ - 1.0).cast<int>();
    }

    std::vector<std::uint32_t>& cellAt(const Vec2& point) {
        const Eigen::Array2i place = placeOf(point);
        return cells_[place.y() * side_ + place.x()];
    }

    int side_;
    std::vector<std::vector<std::uint32_t>> cells_;
    Box2 bounds_;
};

/// How fit a corner is to be cut off, best first.
enum class Grade {
    Empty,    ///< A repeated corner or the tip of a spike, which would mislead its neighbours.
    Ear,      ///< Its triangle lies inside the polygon.
    Sliver,   ///< An ear that has next to no area, or leaves such a triangle behind.
    Blocked,  ///< Another corner lies in its triangle.
    Reflex,
};

/// Always cuts off the best corner, and among equals the one with the shortest cut, which keeps
/// triangles compact and searches local. A cut changes the grades of its two neighbours only.
class EarClipper {
public:
    explicit EarClipper(std::vector<Vec2> points)
        : points_(std::move(points)), grid_(points_), ring_(points_.size()) {
        const std::uint32_t count = points_.size();
        for (std::uint32_t corner = 0; corner < count; ++corner) {
            ring_[corner].previous = (corner + count - 1) % count;
            ring_[corner].next = (corner + 1) % count;
        }
        for (std::uint32_t corner = 0; corner < count; ++corner) {
            ring_[corner].entry = queue_.insert(rank(corner)).first;
        }
    }

    bool done() const { return queue_.size() < 3; }

    Triangle clip() {
        if (queue_.begin()->grade >= Grade::Blocked && regradings_++ < maxRegradings) {
            regradeAll();
        }
        const std::uint32_t corner = queue_.begin()->corner;
        const Link link = ring_[corner];
        queue_.erase(link.entry);
        grid_.remove(corner, points_[corner]);
        ring_[link.previous].next = link.next;
        ring_[link.next].previous = link.previous;
        regrade(link.previous);
        regrade(link.next);
        return {link.previous, corner, link.next};
    }

private:
    struct Rank {
        Grade grade;
        double squaredCut;
        std::uint32_t corner;

        auto operator<=>(const Rank&) const = default;
    };

    struct Link {
        std::uint32_t previous = 0;
        std::uint32_t next = 0;
        std::set<Rank>::iterator entry;
    };

    Rank rank(std::uint32_t corner) const {
        const Vec2& before = points_[ring_[corner].previous];
        const Vec2& after = points_[ring_[corner].next];
        return {grade(before, points_[corner], after), (after - before).squaredNorm(), corner};
    }

    Grade grade(const Vec2& a, const Vec2& b, const Vec2& c) const {
        if (a == b || b == c || c == a) {
            return Grade::Empty;
        }
        if (turn(a, b, c) < 0) {
            return Grade::Reflex;
        }
        const double margin = sliverHeight * (c - a).squaredNorm();
        const Box2 box = Box2(a).extend(b).extend(c);
        bool thin = turn(a, b, c) <= margin;
        const bool blocked = grid_.anyNear(box, [&](std::uint32_t other) {
            const Vec2& point = points_[other];
            if (!box.contains(point) || point == a || point == b || point == c ||
                turn(a, b, point) < 0 || turn(b, c, point) < 0) {
                return false;
            }
            const double depth = turn(c, a, point);
            thin = thin || depth >= -margin;
            return depth >= 0;
        });
        if (blocked) {
            return Grade::Blocked;
        }
        return thin ? Grade::Sliver : Grade::Ear;
    }

    void regrade(std::uint32_t corner) {
        auto node = queue_.extract(ring_[corner].entry);
        node.value() = rank(corner);
        ring_[corner].entry = queue_.insert(std::move(node)).position;
    }

    // Where a polygon touches itself, a cut can also free a corner that is not its neighbour.
    void regradeAll() {
        const std::uint32_t first = queue_.begin()->corner;
        std::uint32_t corner = first;
        do {
            regrade(corner);
            corner = ring_[corner].next;
        } while (corner != first);
    }

    std::vector<Vec2> points_;
    CornerGrid grid_;
    std::vector<Link> ring_;
    std::set<Rank> queue_;
    int regradings_ = 0;
};

}  // namespace

bool isConvexQuad(const Vec3f& a, const Vec3f& b, const Vec3f& c, const Vec3f& d) {
    const Vec3 ab = b.cast<double>() - a.cast<double>();
    const Vec3 bc = c.cast<double>() - b.cast<double>();
    const Vec3 cd = d.cast<double>() - c.cast<double>();
    const Vec3 da = a.cast<double>() - d.cast<double>();
    const Vec3 normal = (ab + bc).cross(bc + cd);
    return ab.cross(bc).dot(normal) > 0 && bc.cross(cd).dot(normal) > 0 &&
           cd.cross(da).dot(normal) > 0 && da.cross(ab).dot(normal) > 0;
}

std::vector<Triangle> triangulatePolygon(std::span<const Vec3f> corners, const Context& context) {
    if (corners.size() < 3) {
        return {};
    }
    std::vector<Triangle> triangles;
    triangles.reserve(corners.size() - 2);
    for (EarClipper clipper(flatten(corners)); !clipper.done();) {
        context.checkStop();
        const auto [a, b, c] = clipper.clip();
        if (corners[a] != corners[b] && corners[b] != corners[c] && corners[c] != corners[a]) {
            triangles.push_back({a, b, c});
        }
    }
    return triangles;
}

}  // namespace formwright
