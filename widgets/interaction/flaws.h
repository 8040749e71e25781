#pragma once

#include "widgets/display/overlay.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// The lines that show why objects have errors, such as the open edges of a mesh.
void drawFlaws(const Editor& editor, const View& view, Overlay& overlay);

}  // namespace formwright
