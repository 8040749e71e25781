#pragma once

#include "geometry/cities/land.h"

/// The global goals that can be drawn before any street is there.
namespace formwright::city {

/// How far from the water a coast road runs, and other streets stop.
inline constexpr double shoreMargin = 24;

/// Nobody lives where the density is lower.
inline constexpr double leastLivedIn = 0.04;

struct Route {
    std::vector<Vec2> points;
    double leastDensity = leastLivedIn;  ///< It is left out where fewer people live.
    bool isMain = true;                  ///< It may have bridges.
};

/// The lines of one grid, with blocks that are half as long again as `spacing`. Every fourth is a
/// highway, and every second is there only where it is crowded.
std::vector<Route> rasterRoutes(double size, double spacing, bool highways);

/// The same of rings and rays. The rays double as the rings widen.
std::vector<Route> radialRoutes(double size, double spacing, bool highways);

/// Along every shore, in steps of about this length.
std::vector<Route> coastRoutes(const Land& land, double step);

}  // namespace formwright::city
