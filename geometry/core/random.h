#pragma once

#include <cstdint>

#include "geometry/core/vectors.h"

namespace formwright {

/// Numbers that depend on nothing but a seed and the branches taken from it, so they are the same
/// on any number of threads. SplitMix64, after Steele, Lea and Flood, 2014.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(scrambled(seed)) {}

    /// A sequence of its own for one element. This one does not advance.
    Random branch(std::uint64_t element) const { return Random(state_ ^ scrambled(~element)); }

    std::uint64_t bits() { return scrambled(state_ += 0x9e3779b97f4a7c15); }

    /// From 0 up to 1.
    double share() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

    double between(double low, double high) { return low + (high - low) * share(); }

    /// In the cube from 0 to 1.
    Vec3 point() {
        const double x = share();
        const double y = share();
        return {x, y, share()};
    }

    /// Of unit length, and as likely to point any way.
    Vec3 direction() {
        for (;;) {
            const Vec3 candidate = 2 * point() - Vec3::Ones();
            if (const double length = candidate.norm(); length > 0.1 && length < 1) {
                return candidate / length;
            }
        }
    }

private:
    static std::uint64_t scrambled(std::uint64_t value) {
        value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
        value = (value ^ value >> 27) * 0x94d049bb133111eb;
        return value ^ value >> 31;
    }

    std::uint64_t state_;
};

}  // namespace formwright
