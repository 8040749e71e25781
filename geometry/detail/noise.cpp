#include "geometry/detail/noise.h"

#include <cmath>

namespace formwright {
namespace {

std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 31)) * 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 29)) * 0xD6E8FEB86659FD93;
    return bits ^ (bits >> 32);
}

/// The dot product with one of the twelve directions to the edges of a cube.
double slope(std::uint64_t random, const Vec3& offset) {
    const auto axis = static_cast<int>((random >> 8) % 3);
    const double first = offset[axis];
    const double second = offset[(axis + 1) % 3];
    return (random & 1 ? first : -first) + (random & 2 ? second : -second);
}

double octaveAt(const Vec3& point, std::uint64_t seed) {
    constexpr double largest = 1.04;
    const Vec3 cell = point.array().floor();
    const Vec3 inside = point - cell;
    const Eigen::Array3d t = inside.array();
    const Eigen::Array3d eased = t.cube() * (10 + t * (6 * t - 15));
    constexpr std::array<std::uint64_t, 3> strides{0xA0761D6478BD642F, 0xE7037ED1A0B428DB,
                                                   0x8EBC6AF09C88C6E3};
    for (int axis = 0; axis < 3; ++axis) {
        seed += strides[axis] * static_cast<std::uint64_t>(static_cast<std::int64_t>(cell[axis]));
    }
    double sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        std::uint64_t key = seed;
        Vec3 offset = inside;
        double share = 1;
        for (int axis = 0; axis < 3; ++axis) {
            const bool far = (corner >> axis & 1) != 0;
            key += far ? strides[axis] : 0;
            offset[axis] -= far ? 1 : 0;
            share *= far ? eased[axis] : 1 - eased[axis];
        }
        sum += share * slope(mix(key), offset);
    }
    return sum / largest;
}

}  // namespace

double noiseAt(const Vec3& point, int octaves, std::uint64_t seed) {
    // The noise is zero at lattice points, so those are kept away from round coordinates.
    const Vec3 shift(0.318, 0.577, 0.414);
    double sum = 0;
    double total = 0;
    double frequency = 1;
    for (int octave = 0; octave < octaves; ++octave, frequency *= 2) {
        sum += octaveAt(frequency * point + shift, mix(mix(seed + 1) + octave)) / frequency;
        total += 1 / frequency;
    }
    return sum / total;
}

}  // namespace formwright
