#pragma once

#include <algorithm>
#include <cmath>

#include "widgets/actions/action_registry.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// An action that makes a brush smaller or larger, by the keys of the grid's step. `radius` is in
/// pixels.
inline Action scalingBrush(Editor& editor, int EditorSettings::* radius, double factor,
                           Action action) {
    action.run = [&editor, radius, factor] {
        const auto scaled = static_cast<int>(std::lround(editor.settings().*radius * factor));
        editor.set(radius, std::clamp(scaled, smallestBrush, largestBrush));
    };
    action.overrides = factor < 1 ? "grid-finer" : "grid-coarser";
    return action;
}

}  // namespace formwright
