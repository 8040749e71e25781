#pragma once

#include "widgets/actions/action_registry.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// A menu for each kind that has commands for its control points. `window` owns their dialogs.
void addPointActions(ActionRegistry& actions, Editor& editor, QWidget* window);

/// Runs the `delete` command of each kind that has points selected. False if none has one.
bool deleteSelectedPoints(Editor& editor);

}  // namespace formwright
