#include "geometry/terrain/erosion.h"

#include <algorithm>
#include <cmath>

#include "geometry/core/parallel.h"

namespace formwright {

namespace {

constexpr float diagonal = 1 / std::numbers::sqrt2_v<float>;
constexpr float cutting = 0.05F;
constexpr float talus = 0.9F;  ///< The steepest slope that stands.
constexpr float slumping = 0.02F;
constexpr float creeping = 0.006F;

struct Step {
    float change;
    std::uint32_t receiver;  ///< The cell itself in a pit.
};

/// From 0 up to 1.
float chance(std::uint32_t key, int round) {
    key += static_cast<std::uint32_t>(round) * 0x9E3779B9;
    key = (key ^ key >> 16) * 0x7FEB352D;
    key = (key ^ key >> 15) * 0x846CA68B;
    return static_cast<float>(key >> 8) * 0x1p-24F;
}

Step stepOf(std::uint32_t index, const ErodedCell& cell, const std::vector<float>& heights,
            float water, int round) {
    std::array<float, 8> slopes{};
    std::array<float, 8> pulls{};  // Summed.
    float pull = 0;
    float slump = 0;
    for (std::size_t side = 0; side < 8; ++side) {
        const float slope =
            (heights[index] - heights[cell.neighbours[side]]) * (side < 4 ? 1 : diagonal);
        slump += creeping * slope + slumping * (slope - std::clamp(slope, -talus, talus));
        slopes[side] = std::max(slope, 0.0F);
        const float squared = slopes[side] * slopes[side];
        pulls[side] = pull += squared * squared;
    }
    const float drawn = chance(cell.key, round) * pull;
    const auto side = std::ranges::count_if(pulls, [drawn](float sum) { return sum <= drawn; });
    if (side == 8) {
        return {-slump, index};
    }
    const float cut = std::min(cutting * (std::sqrt(water) - 1), 0.6F) * slopes[side];
    return {-slump - cut, cell.neighbours[side]};
}

}  // namespace

std::vector<float> erode(std::vector<float>& heights, const std::vector<ErodedCell>& cells,
                         double strength, const Context& context) {
    std::vector<float> water(cells.size(), 1);
    std::vector<float> nextWater;
    std::vector<float> drained(cells.size());
    std::vector<Step> steps(cells.size());
    for (int round = 0; round < erosionRounds; ++round) {
        context.report(0.2 + 0.7 * round / erosionRounds);
        parallelEach(cells.size(), 4096, [&](std::size_t index) {
            steps[index] = stepOf(index, cells[index], heights, water[index], round);
        });
        nextWater.assign(cells.size(), 1);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const auto [change, receiver] = steps[index];
            heights[index] += static_cast<float>(strength) * change;
            nextWater[receiver] += receiver == index ? 0 : water[index];
            drained[index] += (water[index] - drained[index]) / 8;
        }
        std::swap(water, nextWater);
    }
    return drained;
}

}  // namespace formwright
