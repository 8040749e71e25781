#pragma once

#include <memory>

#include "geometry/cities/grey_map.h"

namespace formwright::city {

using GreyMapPtr = std::shared_ptr<const GreyMap>;

/// What a city is built on.
struct Land {
    GreyMapPtr relief;   ///< From 0 to 1.
    double elevation;    ///< The height at a relief of 1.
    GreyMapPtr shore;    ///< The distance from water, which is negative in it.
    GreyMapPtr density;  ///< Of people, from 0 to 1.

    double size() const { return relief->size(); }
    double heightAt(const Vec2& place) const { return elevation * relief->at(place); }

    /// The least distance from water along it.
    double shoreAlong(const plane::Segment& segment) const;

    /// Where a ray, given in the world, first meets the ground of the square.
    std::optional<Vec3> firstHit(const Ray& ray) const;
};

// Maps for a city that is given none.

/// `sea` is about the share of the square that it covers, in the south. `river` is a width.
GreyMap generatedWater(double size, double sea, double river, std::uint64_t seed);

/// Hills that sink toward the water.
GreyMap generatedRelief(const GreyMap& shore, std::uint64_t seed);

/// Crowded in the middle, and empty in the corners.
GreyMap generatedDensity(double size, std::uint64_t seed);

}  // namespace formwright::city
