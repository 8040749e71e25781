#pragma once

#include <algorithm>

#include "widgets/interaction/editor.h"

namespace formwright {

/// What an action runs to scale a brush whose radius is in pixels.
inline std::function<void()> scalingBrush(Editor& editor, int EditorSettings::* radius,
                                          double factor) {
    return [&editor, radius, factor] {
        editor.set(
            radius,
            std::clamp(static_cast<int>(std::lround(editor.settings().*radius * factor)), 4, 400));
    };
}

}  // namespace formwright
