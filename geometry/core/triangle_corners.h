#pragma once

#include <cstdint>

namespace formwright {

// Corner k of triangle t is number 3t + k, and so is the side that runs from it to the next.

/// The next corner, or side, of the same triangle.
inline std::uint32_t nextInTriangle(std::uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

inline std::uint32_t previousInTriangle(std::uint32_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

}  // namespace formwright
