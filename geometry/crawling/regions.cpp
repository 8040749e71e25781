#include "geometry/crawling/regions.h"

#include <algorithm>
#include <utility>

#include "geometry/core/box_tree.h"
#include "geometry/core/nearest_point.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"

namespace formwright {
namespace {

/// Calls `visit` for the points that are joined to the first ones, through points for which it
/// returns true. `marks` must not hold `mark` yet.
template <typename Visit>
void flood(const Connectivity& graph, std::span<const std::uint32_t> first,
           std::vector<std::uint32_t>& marks, std::uint32_t mark, const Visit& visit) {
    std::vector<std::uint32_t> waiting;
    const auto reach = [&](std::uint32_t point) {
        if (std::exchange(marks[point], mark) != mark && visit(point)) {
            waiting.push_back(point);
        }
    };
    std::ranges::for_each(first, reach);
    while (!waiting.empty()) {
        const std::uint32_t point = waiting.back();
        waiting.pop_back();
        for (const Wedge& wedge : graph.around(point)) {
            std::ranges::for_each(wedge.others, reach);
        }
    }
}

float depthWithin(const Daub& daub, const Vec3f& position) {
    return static_cast<float>(daub.radius - (position.cast<double>() - daub.centre).norm());
}

void addBall(const Ground& ground, const Daub& ball, double margin, Obstacles& obstacles) {
    for (std::size_t point = 0; point < obstacles.region.size(); ++point) {
        const float depth = depthWithin(ball, ground.graph.points[point]);
        obstacles.region[point] = std::max(obstacles.region[point], depth);
        if (depth > 0 || depth < -ground.longestEdge - margin) {
            continue;
        }
        for (const Wedge& wedge : ground.graph.around(point)) {
            const auto [a, b, c] = ground.cornersOf(wedge.face);
            const Vec3 nearest = nearestOnTriangle(
                {a.cast<double>(), b.cast<double>(), c.cast<double>()}, ball.centre);
            obstacles.isBlocked[wedge.face] |=
                (nearest - ball.centre).norm() < ball.radius + margin ? 1 : 0;
        }
    }
}

std::optional<RayIndex::Hit> hitBetween(const RayIndex& rays, const Vec3f& from, const Vec3f& to) {
    const auto hit = from == to ? std::nullopt
                                : rays.firstFace({from.cast<double>(), (to - from).cast<double>()});
    return hit && hit->distance <= 1 ? hit : std::nullopt;
}

void addObject(const Ground& ground, const Mesh& object, Obstacles& obstacles) {
    const RayIndex rays(object);
    const Box near = grown(boundsOf(object.positions), ground.longestEdge);
    const auto seesBack = [&rays](const Vec3& from, double sign) {
        const auto hit = rays.firstFace({from, sign * Vec3(0.53, 0.62, 0.58)});
        return hit && !hit->isFront;
    };
    const std::vector<Vec3f>& points = ground.graph.points;
    for (std::size_t point = 0; point < points.size(); ++point) {
        const Vec3 position = points[point].cast<double>();
        const auto nearest = near.contains(position) ? rays.nearestTo(position) : std::nullopt;
        if (!nearest) {
            continue;
        }
        const auto away = static_cast<float>((nearest->point - position).norm());
        const bool isInside = seesBack(position, 1) && seesBack(position, -1);
        obstacles.region[point] = std::max(obstacles.region[point], isInside ? away : -away);
        for (const Wedge& wedge : ground.graph.around(point)) {
            obstacles.isBlocked[wedge.face] |=
                hitBetween(rays, points[point], points[wedge.others[0]]) ? 1 : 0;
        }
    }
    // A pin may pass through a face and miss its sides.
    for (const Triangle& triangle : object.triangles) {
        for (int side = 0; side < 3; ++side) {
            if (const auto hit = hitBetween(*ground.rays, object.positions[triangle[side]],
                                            object.positions[triangle[(side + 1) % 3]])) {
                obstacles.isBlocked[hit->triangle] = 1;
            }
        }
    }
}

Place placeInFace(const Ground& ground, std::uint32_t face, const RegionDepths* region,
                  Random random) {
    constexpr int mostTries = 32;
    const Triangle& points = ground.graph.triangles[face];
    for (int tries = 0; tries < mostTries; ++tries) {
        const auto root = static_cast<float>(std::sqrt(random.share()));
        const auto share = static_cast<float>(random.share());
        Place place{face, {1 - root, root * (1 - share), root * share}};
        if (!region || place.in(*region, points) > 0) {
            return place;
        }
    }
    const auto depthOf = [region](std::uint32_t point) { return (*region)[point]; };
    return ground.placeOfPoint(std::ranges::max(points, {}, depthOf), face);
}

}  // namespace

RegionDepths paintedRegion(const Ground& ground, std::span<const Daub> daubs,
                           const Context& context) {
    RegionDepths region(ground.graph.points.size(), -2 * ground.longestEdge);
    std::vector<std::uint32_t> marks(region.size());
    std::uint32_t mark = 0;
    for (const Daub& daub : daubs) {
        context.checkStop();
        const std::optional<Place> middle = ground.nearestPlace(daub.centre);
        if (!middle) {
            continue;
        }
        // The smallest daub still covers a point.
        const Triangle& first = ground.graph.triangles[middle->face];
        const auto depthAt = [&](std::uint32_t point) {
            return depthWithin(daub, ground.graph.points[point]);
        };
        const bool touches = depthWithin(daub, ground.positionOf(*middle)) > 0;
        const float deepest = depthAt(std::ranges::max(first, {}, depthAt));
        const float growth = touches && deepest <= 0 ? 0.05F * ground.step - deepest : 0;
        flood(ground.graph, first, marks, ++mark, [&](std::uint32_t point) {
            const float depth = depthAt(point) + growth;
            region[point] =
                daub.erases ? std::min(region[point], -depth) : std::max(region[point], depth);
            return depth > 0;
        });
    }
    return region;
}

Obstacles obstaclesOn(const Ground& ground, const ObstacleList& list, double margin,
                      const Context& context) {
    Obstacles obstacles{paintedRegion(ground, list.paint, context),
                        std::vector<std::uint8_t>(ground.faces.size())};
    for (const Daub& ball : list.balls) {
        context.checkStop();
        addBall(ground, ball, margin, obstacles);
    }
    for (const Mesh& object : list.objects) {
        context.checkStop();
        addObject(ground, object, obstacles);
    }
    for (std::size_t point = 0; point < obstacles.region.size(); ++point) {
        if (obstacles.region[point] > 0) {
            for (const Wedge& wedge : ground.graph.around(point)) {
                obstacles.isBlocked[wedge.face] = 1;
            }
        }
    }
    return obstacles;
}

Place placeNear(const Ground& ground, const Obstacles& obstacles, const Vec3& point) {
    Place nearest = ground.nearestPlace(point).value_or(Place{0, Vec3f::UnitX()});
    if (obstacles.isBlocked[nearest.face] == 0 ||
        nearest.in(obstacles.region, ground.graph.triangles[nearest.face]) > 0) {
        return nearest;
    }
    const Vec3f position = ground.positionOf(nearest);
    const Vec3 facing = areaVector(ground.cornersOf(nearest.face));
    const auto free = ground.nearestPlace(position.cast<double>(), [&](std::uint32_t face) {
        return obstacles.isBlocked[face] == 0 &&
               areaVector(ground.cornersOf(face)).dot(facing) >= 0;
    });
    return free && (ground.positionOf(*free) - position).norm() < 2 * ground.longestEdge ? *free
                                                                                         : nearest;
}

std::vector<Place> summitsOf(const Ground& ground, const Obstacles& obstacles) {
    const Connectivity& graph = ground.graph;
    const Vec3f centre = ground.bounds.center().cast<float>();
    std::vector<Place> summits;
    std::vector<std::uint32_t> marks(graph.points.size());
    for (std::uint32_t first = 0; first < marks.size(); ++first) {
        std::optional<Place> summit;
        float best = -INFINITY;
        flood(graph, {&first, 1}, marks, 1, [&](std::uint32_t point) {
            // On a flat top, the middle wins.
            const Vec3f offset = graph.points[point] - centre;
            const float height = offset.y() - 1e-3F * Vec2f(offset.x(), offset.z()).norm();
            for (const Wedge& wedge : graph.around(point)) {
                if (height > best && obstacles.isBlocked[wedge.face] == 0) {
                    best = height;
                    summit = ground.placeOfPoint(point, wedge.face);
                }
            }
            return true;
        });
        if (summit) {
            summits.push_back(*summit);
        }
    }
    return summits;
}

std::vector<Place> scatter(const Ground& ground, std::span<const std::uint32_t> faces,
                           const RegionDepths* region, std::size_t count, std::uint64_t seed) {
    std::vector<double> areaUpTo;
    areaUpTo.reserve(faces.size());
    double area = 0;
    for (const std::uint32_t face : faces) {
        const auto cornersWithin = std::ranges::count_if(
            ground.graph.triangles[face],
            [region](std::uint32_t point) { return !region || (*region)[point] > 0; });
        area += static_cast<double>(cornersWithin) * ground.faces[face].base *
                ground.faces[face].apex.y();
        areaUpTo.push_back(area);
    }
    std::vector<Place> places(area > 0 ? count : 0);

    // Each search runs between two signposts, which spares it most of its cache misses.
    constexpr std::size_t stretches = 1 << 14;
    std::vector signposts(stretches + 1, areaUpTo.begin());
    for (std::size_t post = 1; post <= stretches && area > 0; ++post) {
        const double reached = static_cast<double>(post) / stretches * area;
        signposts[post] = std::find_if(signposts[post - 1], areaUpTo.end(),
                                       [reached](double sum) { return sum >= reached; });
    }
    const Random random(seed);
    const double shift = Random(random).share();
    parallelEach(places.size(), 4096, [&](std::size_t index) {
        // Steps of the golden ratio give each face very nearly its share.
        const double turns = shift + static_cast<double>(index) * (std::numbers::phi - 1);
        const double share = 1 - (turns - std::floor(turns));
        const auto stretch = std::min(stretches - 1, static_cast<std::size_t>(share * stretches));
        const auto found =
            std::lower_bound(signposts[stretch], signposts[stretch + 1], share * area);
        places[index] =
            placeInFace(ground, faces[found - areaUpTo.begin()], region, random.branch(index));
    });
    return places;
}

std::vector<std::uint32_t> freeFacesOf(const Obstacles& obstacles) {
    std::vector<std::uint32_t> faces;
    for (std::uint32_t face = 0; face < obstacles.isBlocked.size(); ++face) {
        if (obstacles.isBlocked[face] == 0) {
            faces.push_back(face);
        }
    }
    return faces;
}

std::size_t bytesOf(const Obstacles& obstacles) {
    return obstacles.region.size() * sizeof(float) + obstacles.isBlocked.size();
}

}  // namespace formwright
