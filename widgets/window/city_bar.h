#pragma once

#include <QToolBar>

#include "widgets/actions/action_registry.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// The city tool's tasks and options. It shows itself while a city is active.
QToolBar* makeCityBar(const ActionRegistry& actions, Editor& editor);

}  // namespace formwright
