#include "geometry/detail/displacement.h"

#include <cmath>

#include "geometry/detail/noise.h"

namespace formwright {

double Displacement::heightAt(const Vec3& position, const Vec2& uv) const {
    return amount *
           (image ? image->at(uv / scale) : noiseAt(position * (2 / scale), octaves, seed));
}

double Displacement::turnsAlong(double length, const Vec2& uvLength) const {
    return image ? uvLength.cwiseProduct(image->size()).norm() / scale / 2
                 : std::ldexp(length / scale, octaves) * 1.5;
}

}  // namespace formwright
