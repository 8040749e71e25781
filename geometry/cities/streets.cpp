#include "geometry/cities/streets.h"

#include "geometry/cities/branching.h"
#include "geometry/cities/linking.h"
#include "geometry/cities/routes.h"

namespace formwright::city {

namespace {

using plane::Segment;

constexpr double leastAngle = 32;

/// The parts of a segment that are open land.
std::vector<Segment> openParts(const Segment& segment, const Surveyor& surveyor) {
    if (surveyor.isOpen(segment.from) && surveyor.isOpen(segment.to) &&
        surveyor.land().shoreAlong(segment) > shoreMargin / 2) {
        return {segment};
    }
    constexpr double stride = 3;
    const auto steps = static_cast<int>(std::ceil(segment.length() / stride));
    std::vector<Segment> parts;
    bool wasOpen = false;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 place =
            step == steps ? segment.to : segment.at(static_cast<double>(step) / steps);
        const bool isOpen = surveyor.isOpen(place);
        if (isOpen) {
            (wasOpen ? parts.back() : parts.emplace_back(Segment{place, place})).to = place;
        }
        wasOpen = isOpen;
    }
    return parts;
}

/// It is cut short at the water, and bridges that if it can.
void follow(const Route& route, Network& network, const Surveyor& surveyor) {
    const Land& land = surveyor.land();
    std::optional<Vec2> bank;
    for (std::size_t index = 1; index < route.points.size(); ++index) {
        const Segment leg{route.points[index - 1], route.points[index]};
        if (land.density->at(leg.at(0.5)) < route.leastDensity) {
            bank.reset();
            continue;
        }
        for (const Segment& part : openParts(leg, surveyor)) {
            const Segment gap{bank.value_or(part.from), part.from};
            if (route.isMain && gap.length() > 1 && gap.length() < surveyor.longestBridge() &&
                land.shoreAlong(gap) < 0) {
                network.lay(gap, surveyor.isHighway(), surveyor.overWater());
            }
            if (part.length() > 1) {
                network.lay(part, surveyor.isHighway(), surveyor.onLand());
            }
            bank = part.to;
        }
    }
}

void grow(Pattern pattern, Network& network, const Surveyor& surveyor) {
    if (pattern == Pattern::Branching) {
        return branchOut(network, surveyor);
    }
    const auto routesFor = pattern == Pattern::Raster ? rasterRoutes : radialRoutes;
    for (const Route& route :
         routesFor(surveyor.land().size(), surveyor.options().blockSize, surveyor.isHighway())) {
        follow(route, network, surveyor);
    }
}

}  // namespace

StreetGraph growStreets(const Land& land, const StreetOptions& options, const Context& context) {
    const double snap = std::clamp(0.21 * options.blockSize, 10.0, 22.0);
    Network network(land.size(), snap, leastAngle, context);
    const Surveyor highways(land, options, true);
    const Surveyor streets(land, options, false);

    // The coast comes first, so that whatever reaches the water ends on its road.
    for (const Route& route : coastRoutes(land, 1.7 * snap)) {
        follow(route, network, streets);
    }
    grow(options.highwayPattern, network, highways);
    grow(options.pattern, network, streets);
    linkParts(network, highways);
    return withoutDeadEnds(largestPart(network.graph()));
}

}  // namespace formwright::city
