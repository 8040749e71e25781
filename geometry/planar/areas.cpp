#include "geometry/planar/areas.h"

#include <polyclipping/clipper.hpp>

#include "geometry/planar/halving.h"

namespace formwright::plane {

namespace {

/// Clipper's whole numbers. The scale is a power of two, so that round numbers stay exact.
class WholeGrid {
public:
    explicit WholeGrid(const Box2& bounds) {
        constexpr int bits = 28;
        const double reach = bounds.isEmpty() ? 1 : std::max(bounds.sizes().maxCoeff(), 1e-30);
        const double unit = std::ldexp(1, std::ilogb(reach));
        scale_ = std::ldexp(1, bits) / unit;
        if (!bounds.isEmpty()) {
            origin_ = (bounds.min() / unit).array().floor() * unit;
        }
    }

    double scale() const { return scale_; }

    ClipperLib::Paths pathsOf(const Areas& areas) const {
        ClipperLib::Paths paths;
        for (const Area& area : areas) {
            paths.push_back(pathOf(area.outline));
            for (const Loop& hole : area.holes) {
                paths.push_back(pathOf(hole));
            }
        }
        return paths;
    }

    /// Slivers that only rounding made are dropped.
    Areas areasFrom(const ClipperLib::Paths& paths) const {
        const double hair = 8 / scale_;
        std::vector<Loop> loops;
        for (const ClipperLib::Path& path : paths) {
            Loop loop;
            for (const ClipperLib::IntPoint& point : path) {
                loop.emplace_back(origin_ + Vec2(point.X, point.Y) / scale_);
            }
            loop = simplified(loop, hair);
            if (loop.size() > 2 &&
                std::abs(signedArea(loop)) > hair * boundsOf(loop).sizes().sum()) {
                loops.push_back(std::move(loop));
            }
        }
        return areasOf(std::move(loops));
    }

private:
    ClipperLib::Path pathOf(const Loop& loop) const {
        ClipperLib::Path path;
        for (const Vec2& corner : loop) {
            const Vec2 place = (corner - origin_) * scale_;
            path.emplace_back(std::llround(place.x()), std::llround(place.y()));
        }
        return path;
    }

    Vec2 origin_ = Vec2::Zero();
    double scale_;
};

Areas combined(ClipperLib::ClipType type, const Areas& areas, const Areas& others) {
    Box2 bounds;
    for (const Areas* list : {&areas, &others}) {
        for (const Area& area : *list) {
            bounds.extend(boundsOf(area.outline));
        }
    }
    const WholeGrid grid(bounds);
    ClipperLib::Clipper clipper;
    clipper.AddPaths(grid.pathsOf(areas), ClipperLib::ptSubject, true);
    clipper.AddPaths(grid.pathsOf(others), ClipperLib::ptClip, true);
    ClipperLib::Paths result;
    clipper.Execute(type, result, ClipperLib::pftPositive, ClipperLib::pftPositive);
    return grid.areasFrom(result);
}

/// Whether a line from this corner to a point starts into the inside.
bool opensToward(const Loop& loop, std::size_t corner, const Vec2& point) {
    const Vec2 in = edgeOf(loop, corner + loop.size() - 1).along();
    const Vec2 out = edgeOf(loop, corner).along();
    const bool isLeftOfIn = cross(in, point - loop[corner]) > 0;
    const bool isLeftOfOut = cross(out, point - loop[corner]) > 0;
    return cross(in, out) >= 0 ? isLeftOfIn && isLeftOfOut : isLeftOfIn || isLeftOfOut;
}

/// The nearest corner to the right of a point that it can see, or failing that the nearest.
std::size_t cornerSeenFrom(const Loop& loop, const Vec2& point) {
    std::vector<std::size_t> order(loop.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t index) { return (loop[index] - point).norm(); });
    const auto isSeen = [&](std::size_t corner) {
        const Segment sight{point, loop[corner]};
        return loop[corner].x() > point.x() && opensToward(loop, corner, point) &&
               std::ranges::none_of(order, [&](std::size_t edge) {
                   return sight.meeting(edgeOf(loop, edge)).value_or(1) < 1 - 1e-9;
               });
    };
    const auto found = std::ranges::find_if(order, isSeen);
    return found == order.end() ? order.front() : *found;
}

}  // namespace

Areas areasOf(std::vector<Loop> loops) {
    Areas areas;
    for (Loop& loop : loops) {
        if (signedArea(loop) > 0) {
            areas.push_back({std::exchange(loop, {})});
        }
    }
    for (Loop& hole : loops) {
        if (signedArea(hole) == 0) {
            continue;
        }
        Area* owner = nullptr;
        for (Area& area : areas) {
            if (contains(area.outline, edgeOf(hole, 0).at(0.5)) &&
                (!owner || signedArea(area.outline) < signedArea(owner->outline))) {
                owner = &area;
            }
        }
        if (owner) {
            owner->holes.push_back(std::move(hole));
        }
    }
    return areas;
}

/// Holes are joined from the right, so that none that is still loose can be in a slit's way.
Loop slitOpen(const Area& area) {
    const auto xOf = [](const Vec2& point) { return point.x(); };
    std::vector<Loop> holes = area.holes;
    for (Loop& hole : holes) {
        std::ranges::rotate(hole, std::ranges::max_element(hole, {}, xOf));
        hole.push_back(hole.front());
    }
    std::ranges::stable_sort(holes, std::greater(), [](const Loop& hole) { return hole[0].x(); });
    Loop loop = area.outline;
    for (Loop& hole : holes) {
        const std::size_t corner = cornerSeenFrom(loop, hole[0]);
        hole.insert(hole.begin(), loop[corner]);
        const auto place =
            corner == 0 ? loop.end() : loop.begin() + static_cast<std::ptrdiff_t>(corner);
        loop.insert(place, hole.begin(), hole.end());
    }
    if (!holes.empty()) {
        const Segment first = edgeOf(area.outline, 0);
        const auto start = std::ranges::adjacent_find(
            loop, [&](const Vec2& a, const Vec2& b) { return a == first.from && b == first.to; });
        std::ranges::rotate(loop, start == loop.end() ? loop.end() - 1 : start);
    }
    return loop;
}

std::vector<Loop> piecesLeftOf(const Loop& loop, const Segment& line) {
    const Vec2 direction = line.direction();
    const double hair = 1e-9 * boundsOf(loop).sizes().maxCoeff();
    std::vector<double> depths;
    for (const Vec2& corner : loop) {
        const double depth = cross(direction, corner - line.from);
        depths.push_back(std::abs(depth) < hair ? 0 : depth);
    }
    return piecesWithin<Vec2>(
        loop, depths,
        [](const Vec2& in, const Vec2& out, double share) { return Segment{in, out}.at(share); },
        [&](const Vec2& point) { return point.dot(direction); });
}

Areas covered(const std::vector<Loop>& loops) {
    Areas areas;
    for (const Loop& loop : loops) {
        areas.push_back({loop});
    }
    return combined(ClipperLib::ctUnion, areas, {});
}

Areas common(const Areas& areas, const Areas& others) {
    return combined(ClipperLib::ctIntersection, areas, others);
}

Areas without(const Areas& areas, const Areas& others) {
    return combined(ClipperLib::ctDifference, areas, others);
}

Areas grown(const Area& area, double distance) {
    constexpr double longestMitre = 8;
    const Box2 bounds = boundsOf(area.outline);
    if (-2 * distance >= bounds.sizes().minCoeff()) {
        return {};
    }
    const Vec2 margin = Vec2::Constant(std::abs(distance));
    const WholeGrid grid({bounds.min() - margin, bounds.max() + margin});
    ClipperLib::ClipperOffset offsetter(longestMitre);
    offsetter.AddPaths(grid.pathsOf({area}), ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    ClipperLib::Paths result;
    offsetter.Execute(result, distance * grid.scale());
    return grid.areasFrom(result);
}

}  // namespace formwright::plane
