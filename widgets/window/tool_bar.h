#pragma once

#include <QToolBar>

#include "widgets/actions/action_registry.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// The actions must be installed first.
QToolBar* makeToolBar(const ActionRegistry& actions, Editor& editor);

}  // namespace formwright
