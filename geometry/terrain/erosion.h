#pragma once

#include <array>

#include "geometry/core/context.h"

namespace formwright {

inline constexpr int erosionRounds = 36;

/// Nothing that is more cells away than this has any effect on a height.
inline constexpr int erosionReach = 2 * erosionRounds;

/// A point of a grid, which need not be flat.
struct ErodedCell {
    /// Four that lie one cell away, and then four across a corner. It stands in for a missing one.
    std::array<std::uint32_t, 8> neighbours;
    std::uint32_t key;  ///< Seeds its choices.
};

/// Rain runs downhill and cuts in by the stream power law (Howard, 1994), and steep slopes slump
/// (Musgrave et al., 1989). Heights are in cells, and `strength` is from 0 to 1. Water picks its
/// way by chance, in proportion to the slopes, so that gullies do not follow the grid. Returns
/// about how many cells drain through each.
std::vector<float> erode(std::vector<float>& heights, const std::vector<ErodedCell>& cells,
                         double strength, const Context& context);

}  // namespace formwright
