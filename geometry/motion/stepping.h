#pragma once

#include "geometry/motion/kernel_run.h"

namespace formwright::mml {

// Each throws ScriptError or Cancelled, and then leaves the state unfit for use.

State firstState(const Stage& stage);

/// Sums the forces of all verbs and applies them by velocity Verlet (Swope et al., 1982), which is
/// exact for a steady force and keeps a spring's energy. Then come the births and the deaths.
void takeStep(const Stage& stage, State& state);

/// Roughly where the free primitives go in the next two seconds. It gives up early at a crowd or a
/// fault, and throws only Cancelled.
Box foreseenBounds(const Stage& stage, State state);

/// For showing a moment between two steps. Nothing collides, is born or dies meanwhile.
void coast(const Stage& stage, State& state, float seconds);

}  // namespace formwright::mml
