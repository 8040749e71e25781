#include "geometry/terrain/relief.h"

#include "geometry/core/parallel.h"
#include "geometry/terrain/noise_batch.h"

namespace formwright {

namespace {

using Values = NoiseBatch::Values;

/// Not quite 2, so that the octaves' lattices do not line up.
constexpr double lacunarity = 2.03;

// Each use of noise has a range of seeds to itself.
constexpr std::uint32_t rollingSeeds = 0;
constexpr std::uint32_t ridgedSeeds = 20;
constexpr std::uint32_t warpSeeds = 40;
constexpr std::uint32_t patchSeeds = 50;
constexpr std::uint32_t allSeeds = 64;

NoiseBatch warped(const NoiseBatch& points, double warp, std::uint32_t seed) {
    NoiseBatch result = points;
    for (std::uint32_t axis = 0; axis < 3 && warp > 0; ++axis) {
        const Values shift =
            points.noise(1.1, seed + axis) + 0.3F * points.noise(2.9, seed + 3 + axis);
        for (std::size_t lane = 0; lane < NoiseBatch::size; ++lane) {
            result.axes[axis][lane] += 0.45 * warp * shift[static_cast<Eigen::Index>(lane)];
        }
    }
    return result;
}

Values rollingAt(const NoiseBatch& points, const ReliefOptions& options, std::uint32_t seed) {
    Values sum = Values::Constant(0.5F);
    double frequency = 1;
    double strength = 0.75 * (1 - options.roughness);
    for (int octave = 0; octave < options.octaves; ++octave) {
        sum += static_cast<float>(strength) * points.noise(frequency, seed + octave);
        frequency *= lacunarity;
        strength *= options.roughness;
    }
    return sum;
}

/// Each octave shows only near the crests of the one before, which leaves the valleys smooth.
Values ridgedAt(const NoiseBatch& points, const ReliefOptions& options, std::uint32_t seed) {
    Values sum = Values::Zero();
    Values weight = Values::Ones();
    double frequency = 1;
    double strength = 1 - options.roughness;
    for (int octave = 0; octave < options.octaves; ++octave) {
        const Values crest =
            (1 - points.noise(frequency, seed + octave).abs()).max(0).square() * weight;
        sum += static_cast<float>(strength) * crest;
        weight = (1.7F * crest).min(1);
        frequency *= lacunarity;
        strength *= options.roughness;
    }
    return sum;
}

}  // namespace

std::vector<Relief> sampleRelief(std::size_t count, const std::function<Vec3(std::size_t)>& placeOf,
                                 const ReliefOptions& options, const Context& context) {
    std::vector<Relief> relief(count);
    const std::uint32_t seed = options.seed * allSeeds;
    parallelEach((count + NoiseBatch::size - 1) / NoiseBatch::size, 32, [&](std::size_t batch) {
        context.checkStop();
        const std::size_t first = batch * NoiseBatch::size;
        const auto lanes = static_cast<int>(std::min(NoiseBatch::size, count - first));
        NoiseBatch points;
        for (int lane = 0; lane < lanes; ++lane) {
            points.set(lane, placeOf(first + lane));
        }
        points = warped(points, options.warp, seed + warpSeeds);
        const Values rolling = rollingAt(points, options, seed + rollingSeeds);
        const Values ridged = ridgedAt(points, options, seed + ridgedSeeds);
        const Values patches = 0.9F * points.noise(1.7, seed + patchSeeds) +
                               0.5F * points.noise(7, seed + patchSeeds + 1) +
                               0.35F * points.noise(31, seed + patchSeeds + 2);
        for (int lane = 0; lane < lanes; ++lane) {
            relief[first + lane] = {rolling[lane], ridged[lane], patches[lane]};
        }
    });
    return relief;
}

}  // namespace formwright
