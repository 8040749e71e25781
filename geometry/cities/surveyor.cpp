#include "geometry/cities/surveyor.h"

#include "geometry/cities/routes.h"

namespace formwright::city {

namespace {

constexpr double nearestToWater = 8;

}  // namespace

bool Surveyor::isInSquare(const Vec2& place) const {
    return place.cwiseAbs().maxCoeff() <= land_.size() / 2 - (isHighway_ ? 2 : 10);
}

bool Surveyor::isOpen(const Vec2& place) const {
    return isInSquare(place) && land_.shore->at(place) >= shoreMargin - 3;
}

bool Surveyor::allows(const plane::Segment& stretch) const {
    constexpr double measuredOver = 30;
    const auto pieces = static_cast<int>(std::ceil(stretch.length() / measuredOver));
    const double greatestRise = options_.steepest * stretch.length() / pieces;
    double height = land_.heightAt(stretch.from);
    for (int piece = 1; piece <= pieces; ++piece) {
        const double next = land_.heightAt(stretch.at(static_cast<double>(piece) / pieces));
        if (std::abs(next - std::exchange(height, next)) > greatestRise) {
            return false;
        }
    }
    return isInSquare(stretch.from) && isInSquare(stretch.to) &&
           land_.shoreAlong(stretch) > nearestToWater;
}

double Surveyor::longestBridge() const {
    return !options_.bridges ? 0 : isHighway_ ? 320 : 130;
}

Network::Admits Surveyor::onLand() const {
    return [this](const plane::Segment& stretch) { return allows(stretch); };
}

Network::Admits Surveyor::overWater() const {
    return [this](const plane::Segment& stretch) {
        const double rise = std::abs(land_.heightAt(stretch.to) - land_.heightAt(stretch.from));
        return std::min(land_.shore->at(stretch.from), land_.shore->at(stretch.to)) >
                   nearestToWater &&
               rise <= options_.steepest * stretch.length();
    };
}

}  // namespace formwright::city
