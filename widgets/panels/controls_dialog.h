#pragma once

#include "widgets/actions/action_registry.h"

namespace formwright {

/// Lists every mouse binding and shortcut, from the tables that define them.
void showControls(const ActionRegistry& actions, QWidget* parent);

}  // namespace formwright
