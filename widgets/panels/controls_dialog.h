#pragma once

#include "widgets/actions/action_registry.h"
#include "widgets/interaction/navigation_bindings.h"

namespace formwright {

/// Lists every mouse binding and shortcut, from the tables that define them.
void showControls(const ActionRegistry& actions, NavigationPreset preset, QWidget* parent);

}  // namespace formwright
