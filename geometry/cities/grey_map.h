#pragma once

#include <functional>

#include "geometry/planar/polygon.h"

/// Streets and lots, after Parish and Müller, 2001. All is planned on a map whose x is east and
/// whose y is north, which is -Z.
namespace formwright::city {

inline Vec3 inWorld(const Vec2& place, double height) {
    return {place.x(), height, 0.0 - place.y()};
}

inline Vec2 onMap(const Vec3& point) {
    return {point.x(), 0.0 - point.z()};
}

/// A number for every place of a square that is centred on the origin.
class GreyMap {
public:
    /// Asks for the value at the middle of each pixel, on any thread.
    GreyMap(double size, const std::function<double(const Vec2&)>& valueAt);

    double size() const { return size_; }
    int side() const { return side_; }
    double pixelSize() const { return size_ / side_; }

    /// Row 0 is the northernmost.
    float& pixel(int column, int row) { return values_[row * side_ + column]; }
    float pixel(int column, int row) const { return values_[row * side_ + column]; }
    Vec2 placeOf(int column, int row) const;

    /// Blends the pixels round it. Outside the square it is as at the edge.
    double at(const Vec2& place) const;

    /// Adds `amount` at the centre, and less toward the rim. Values stay from 0 to 1.
    void daub(const Vec2& centre, double radius, double amount);

    /// In metres from where it is over a half, and negative in there.
    GreyMap distances() const;

    friend std::size_t bytesOf(const GreyMap& map) { return map.values_.size() * sizeof(float); }

private:
    Vec2 inPixels(const Vec2& place) const;

    double size_;
    int side_;
    std::vector<float> values_;
};

}  // namespace formwright::city
