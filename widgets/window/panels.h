#pragma once

#include "widgets/interaction/editor.h"
#include "widgets/window/panel_layout.h"

namespace formwright {

/// Docks every panel in its usual place.
void addPanels(QMainWindow& window, PanelLayout& layout, Editor& editor);

}  // namespace formwright
