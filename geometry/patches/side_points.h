#pragma once

#include <algorithm>
#include <vector>

// The points along a side of a patch, or whatever stands for them.

namespace formwright {

/// Whether all are one point, as at a pole.
template <typename Point>
bool isCollapsed(const std::vector<Point>& side) {
    return std::ranges::count(side, side.front()) == std::ssize(side);
}

/// Runs them in whichever direction sorts first, on which all patches with that side agree.
/// Returns whether it reversed them.
template <typename Point>
bool turnToAgree(std::vector<Point>& side) {
    const bool backward =
        std::lexicographical_compare(side.rbegin(), side.rend(), side.begin(), side.end());
    if (backward) {
        std::ranges::reverse(side);
    }
    return backward;
}

}  // namespace formwright
