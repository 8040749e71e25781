#pragma once

#include "geometry/motion/state.h"

// A jointed primitive is a rigid arm that its parent carries. Forces do not move its tip but its
// displacement, which turns it at its base. So no chain stretches, however long or stiff it is.

namespace formwright::mml {

/// Fixes a newborn's base and tip to its parent, as they lie now.
void attach(State& state, TypeId type, std::size_t index);

/// Puts every joint where its parent and its displacement have it, parents first.
void carryJoints(State& state, const Script& script);

}  // namespace formwright::mml
