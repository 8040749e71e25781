#pragma once

#include "geometry/motion/kernel_run.h"

namespace formwright::mml {

/// The most generations that one step may make.
inline constexpr int maxGenerations = 1000;

/// Applies the rules for the step that the state has just reached, and then again to what they make
/// until they make no more. The dying are still there. Throws ScriptError or Cancelled.
void giveBirths(const Stage& stage, State& state, const Selection& dying);

}  // namespace formwright::mml
