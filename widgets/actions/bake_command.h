#pragma once

#include "widgets/interaction/editor.h"

namespace formwright {

enum class Baking {
    Whole,
    Apart,      ///< One object for each named part.
    Sculptable  ///< As voxels, with the brush in hand.
};

/// Puts editable objects in the place of the active one, once it is evaluated in full.
void bakeActive(Editor& editor, Baking how);

}  // namespace formwright
