#pragma once

#include <array>
#include <cstring>
#include <limits>

#include "geometry/core/four_lanes.h"
#include "geometry/core/vectors.h"

namespace formwright {

/// Four vectors, with a register for each coordinate. One root and one division then serve all.
struct Abreast {
    static constexpr std::size_t count = 4;

    Float4 x;
    Float4 y;
    Float4 z;

    /// From the vectors of four numbers that `vectorAt` gives for 0 to 3.
    template <typename VectorAt>
    static Abreast of(const VectorAt& vectorAt) {
        const auto row = [&](int place) {
            Float4 numbers;
            std::memcpy(&numbers, vectorAt(place).data(), sizeof numbers);
            return numbers;
        };
        const std::array rows{row(0), row(1), row(2), row(3)};
        return {Float4{rows[0][0], rows[1][0], rows[2][0], rows[3][0]},
                Float4{rows[0][1], rows[1][1], rows[2][1], rows[3][1]},
                Float4{rows[0][2], rows[1][2], rows[2][2], rows[3][2]}};
    }

    Vec3f operator[](std::size_t place) const { return {x[place], y[place], z[place]}; }
    Abreast operator+(const Abreast& other) const {
        return {x + other.x, y + other.y, z + other.z};
    }
    Abreast operator-(const Abreast& other) const {
        return {x - other.x, y - other.y, z - other.z};
    }
    Abreast operator*(Float4 factor) const { return {x * factor, y * factor, z * factor}; }

    Float4 squaredNorm() const { return x * x + y * y + z * z; }
    Abreast cross(const Abreast& other) const {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }

    /// Zero stays zero.
    Abreast unit() const { return *this * inverseRootOf(squaredNorm()); }

    static Float4 inverseRootOf(Float4 squares) {
        squares += std::numeric_limits<float>::min();
        return 1 / Float4{std::sqrt(squares[0]), std::sqrt(squares[1]), std::sqrt(squares[2]),
                          std::sqrt(squares[3])};
    }
};

/// Each is the first's where `isFirst` is set.
inline Abreast chosen(Int4 isFirst, const Abreast& first, const Abreast& second) {
    return {isFirst ? first.x : second.x, isFirst ? first.y : second.y,
            isFirst ? first.z : second.z};
}

}  // namespace formwright
