#include "geometry/cities/routes.h"

#include <algorithm>

#include "geometry/planar/edge_loops.h"

namespace formwright::city {

namespace {

constexpr double blockLength = 1.5;
constexpr double anywhere = -1;

/// Minor lines give out at different densities, so that the town thins by degrees.
Route emptyRoute(int number, bool isMinor) {
    const double golden = 0.618034 * number;
    return {{}, isMinor ? 0.22 + 0.4 * (golden - std::floor(golden)) : leastLivedIn, !isMinor};
}

/// Lines that lead out of town go on where nobody lives.
bool isWanted(int line, bool highways) {
    return !highways || line % 4 == 0;
}

/// Where a town reaches the edge of the square, these close the blocks that the edge cuts off.
void addBorder(double size, const Vec2& cell, std::vector<Route>& routes) {
    const double half = size / 2 - 11;
    for (const int axis : {0, 1}) {
        const auto reach = static_cast<int>(std::ceil(half / cell[1 - axis]));
        for (const double side : {-half, half}) {
            Route& route = routes.emplace_back(Route{{}, 0.3, false});
            for (int stop = -reach; stop <= reach; ++stop) {
                const double along = std::clamp(stop * cell[1 - axis], -half, half);
                route.points.push_back(axis == 0 ? Vec2(side, along) : Vec2(along, side));
            }
        }
    }
}

Vec2 polar(double radius, double turns) {
    return plane::turned({radius, 0}, 360 * turns);
}

/// Where the margin crosses the sides of one square of four pixels. Land lies to the left.
void addContour(const std::array<Vec3, 4>& corners, std::vector<LooseEdge>& edges) {
    const auto isDry = [&corners](int index) { return corners[index % 4].z() >= shoreMargin; };
    const auto crossing = [&corners](int dry, int wet) {
        const Vec3& from = corners[dry % 4];
        const Vec3& to = corners[wet % 4];
        return Vec3(from + (to - from) * (from.z() - shoreMargin) / (from.z() - to.z()));
    };
    for (int side = 0; side < 4; ++side) {
        if (isDry(side) && !isDry(side + 1)) {
            int back = side + 1;
            while (!isDry(back + 1)) {
                ++back;
            }
            edges.push_back({crossing(side, side + 1), crossing(back + 1, back)});
        }
    }
}

}  // namespace

std::vector<Route> rasterRoutes(double size, double spacing, bool highways) {
    const Vec2 cell(spacing, blockLength * spacing);
    const Eigen::Array2i reach = (size / 2 / cell.array()).ceil().cast<int>();
    std::vector<Route> routes;
    for (const int axis : {0, 1}) {
        for (int line = -reach[axis]; line <= reach[axis]; ++line) {
            if (!isWanted(line, highways)) {
                continue;
            }
            Route& route = routes.emplace_back(emptyRoute(line + 7 * axis, line % 2 != 0));
            route.leastDensity = line == 0 && highways ? anywhere : route.leastDensity;
            for (int stop = -reach[1 - axis]; stop <= reach[1 - axis]; ++stop) {
                route.points.emplace_back(
                    (axis == 0 ? Vec2(line, stop) : Vec2(stop, line)).cwiseProduct(cell));
            }
        }
    }
    if (!highways) {
        addBorder(size, cell, routes);
    }
    return routes;
}

std::vector<Route> radialRoutes(double size, double spacing, bool highways) {
    constexpr int mainRays = 8;
    const auto rings = static_cast<int>(std::ceil(size / std::numbers::sqrt2 / spacing));
    const auto radiusOf = [spacing](int ring) { return (ring + 0.75) * spacing; };
    const auto raysAt = [&](int ring) {
        int rays = mainRays;
        while (std::numbers::pi * radiusOf(ring) / rays > spacing) {
            rays *= 2;
        }
        return rays;
    };
    std::vector<Route> routes;
    for (int ring = 0; ring <= rings; ++ring) {
        if (isWanted(ring, highways)) {
            Route& route = routes.emplace_back(emptyRoute(ring, ring % 2 != 0));
            const int stops = std::max(raysAt(ring), ring == 0 ? 16 : 32);
            for (int stop = 0; stop <= stops; ++stop) {
                route.points.push_back(polar(radiusOf(ring), static_cast<double>(stop) / stops));
            }
        }
    }
    for (int ring = 0; ring < rings; ++ring) {
        const int rays = highways ? mainRays : raysAt(ring);
        for (int ray = 0; ray < rays; ++ray) {
            const double turns = static_cast<double>(ray) / rays;
            if (highways && ring > 0) {
                routes[routes.size() - mainRays + ray].points.push_back(
                    polar(radiusOf(ring + 1), turns));
                continue;
            }
            Route& route = routes.emplace_back(emptyRoute(ray, rays > mainRays && ray % 2 != 0));
            route.leastDensity = highways ? anywhere : route.leastDensity;
            route.points = {polar(radiusOf(ring), turns), polar(radiusOf(ring + 1), turns)};
        }
    }
    return routes;
}

/// Marching squares. Beyond the map all counts as land, so that every line closes.
std::vector<Route> coastRoutes(const Land& land, double step) {
    const GreyMap& shore = *land.shore;
    const auto cornerAt = [&shore](int column, int row) {
        const bool isInside = std::min(column, row) >= 0 && std::max(column, row) < shore.side();
        const Vec2 place = shore.placeOf(column, row);
        return Vec3(place.x(), place.y(), isInside ? shore.pixel(column, row) : 2 * shoreMargin);
    };
    std::vector<LooseEdge> edges;
    for (int row = -1; row < shore.side(); ++row) {
        for (int column = -1; column < shore.side(); ++column) {
            addContour({cornerAt(column, row + 1), cornerAt(column + 1, row + 1),
                        cornerAt(column + 1, row), cornerAt(column, row)},
                       edges);
        }
    }
    std::vector<Route> routes;
    for (const std::vector<Vec3>& loop : loopsOfEdges(edges)) {
        Route& route = routes.emplace_back(Route{{loop.front().head<2>()}, 0.1, false});
        for (const Vec3& point : loop) {
            if ((point.head<2>() - route.points.back()).norm() >= step) {
                route.points.emplace_back(point.head<2>());
            }
        }
        route.points.emplace_back(loop.front().head<2>());
    }
    return routes;
}

}  // namespace formwright::city
