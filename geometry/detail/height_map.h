#pragma once

#include <array>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// A grey image as a smooth function of UV, with v upward. It has no steps anywhere: past its
/// edge it repeats if its opposite edges match, and is mirrored if they do not.
class HeightMap {
public:
    /// `values` has `width` heights for each row, top row first, and is not empty.
    HeightMap(int width, std::vector<float> values);

    double at(const Vec2& uv) const;

    /// In pixels.
    Vec2 size() const { return {size_[0], size_[1]}; }

    friend std::size_t bytesOf(const HeightMap& map) {
        return sizeof map + map.values_.size() * sizeof(float);
    }

private:
    bool edgesMatch(int axis) const;
    int wrapped(int axis, double pixel) const;

    std::array<int, 2> size_;
    std::vector<float> values_;
    std::array<bool, 2> repeats_;
};

}  // namespace formwright
