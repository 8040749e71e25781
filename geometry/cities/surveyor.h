#pragma once

#include "geometry/cities/network.h"
#include "geometry/cities/streets.h"

namespace formwright::city {

/// What the land allows of one class of street.
class Surveyor {
public:
    Surveyor(const Land& land, const StreetOptions& options, bool isHighway)
        : land_(land), options_(options), isHighway_(isHighway) {}

    const Land& land() const { return land_; }
    const StreetOptions& options() const { return options_; }
    bool isHighway() const { return isHighway_; }

    bool isInSquare(const Vec2& place) const;

    /// In the square, and clear of the shore.
    bool isOpen(const Vec2& place) const;

    /// Whether it is dry and not too steep.
    bool allows(const plane::Segment& stretch) const;

    /// 0 if there are to be none.
    double longestBridge() const;

    Network::Admits onLand() const;

    /// For the stretches of a bridge, which may not start or end in the water.
    Network::Admits overWater() const;

private:
    const Land& land_;
    const StreetOptions& options_;
    bool isHighway_;
};

}  // namespace formwright::city
