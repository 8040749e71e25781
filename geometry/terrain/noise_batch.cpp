#include "geometry/terrain/noise_batch.h"

#include <bit>

#include "geometry/core/instruction_sets.h"

namespace formwright {

namespace {

constexpr std::array<std::uint32_t, 3> strides{0x8DA6B343, 0xD8163841, 0xCB1AB31F};

/// Adding it rounds a number, and leaves that in the low bits.
constexpr double rounder = 0x1.8p52;

float slope(std::uint32_t key, float x, float y, float z) {
    key = (key ^ key >> 15) * 0x2C1B3C6D;
    key = (key ^ key >> 13) * 0x297A2D39;
    key ^= key >> 16;
    const auto part = [key](int shift) {
        return static_cast<float>(static_cast<std::int32_t>(key << shift) >> 22);
    };
    return part(0) * x + part(10) * y + part(20) * z;
}

float eased(float from, float to, float t) {
    return from + t * t * t * (10 + t * (6 * t - 15)) * (to - from);
}

FOR_EACH_INSTRUCTION_SET
void fill(const NoiseBatch& points, double frequency, std::uint32_t seed, float* values) {
    std::array<std::uint32_t, NoiseBatch::size> keys{};
    keys.fill(seed * 0x9E3779B9);
    std::array<std::array<float, NoiseBatch::size>, 3> offsets{};
    for (int axis = 0; axis < 3; ++axis) {
        // Noise is 0 at lattice points, so those of different octaves must not coincide.
        const double shift = static_cast<double>((seed + 1) * strides[axis] >> 16) / 65536;
        for (std::size_t lane = 0; lane < NoiseBatch::size; ++lane) {
            const double place = points.axes[axis][lane] * frequency + shift;
            const double cell = place - 0.5 + rounder;
            keys[lane] +=
                static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(cell)) * strides[axis];
            offsets[axis][lane] = static_cast<float>(place - (cell - rounder));
        }
    }
    for (std::size_t lane = 0; lane < NoiseBatch::size; ++lane) {
        const float x = offsets[0][lane];
        const float y = offsets[1][lane];
        const float z = offsets[2][lane];
        const auto edge = [x](std::uint32_t key, float up, float on) {
            return eased(slope(key, x, up, on), slope(key + strides[0], x - 1, up, on), x);
        };
        const auto face = [&](std::uint32_t key, float on) {
            return eased(edge(key, y, on), edge(key + strides[1], y - 1, on), y);
        };
        values[lane] = eased(face(keys[lane], z), face(keys[lane] + strides[2], z - 1), z) / 280;
    }
}

}  // namespace

NoiseBatch::Values NoiseBatch::noise(double frequency, std::uint32_t seed) const {
    Values values;
    fill(*this, frequency, seed, values.data());
    return values;
}

}  // namespace formwright
