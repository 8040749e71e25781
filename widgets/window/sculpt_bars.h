#pragma once

#include <QToolBar>

#include "widgets/actions/action_registry.h"
#include "widgets/interaction/editor.h"

namespace formwright {

// These are shown only while the user sculpts.

/// The tools, to stand beside the viewport.
QToolBar* makeSculptToolBar(const ActionRegistry& actions, Editor& editor);

/// The settings of the tool in hand, to lie above the viewport.
QToolBar* makeSculptOptionBar(const ActionRegistry& actions, Editor& editor);

/// The settings of the slice view, to lie below the viewport.
QToolBar* makeSliceBar(const ActionRegistry& actions, Editor& editor);

}  // namespace formwright
