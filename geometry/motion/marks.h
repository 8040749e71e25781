#pragma once

#include "geometry/motion/kernel_run.h"

namespace formwright::mml {

inline constexpr std::size_t maxShades = 48;

/// How one primitive is to be drawn.
struct Mark {
    std::uint32_t index;  ///< In its population.
    Vec3f position;
    Vec3f base;
    Vec3f direction;
    Vec3f colour;
    float size;
    float spin;
    std::uint8_t shade = 0;
};

struct Marks {
    std::vector<Mark> all;
    std::vector<Vec3f> shades;  ///< Each is the mean of some like colours.
};

/// Runs one of the script's looks, and leaves out what is hidden or has no size.
/// Throws ScriptError or Cancelled.
Marks marksOf(const Stage& stage, const State& state, std::size_t look);

}  // namespace formwright::mml
