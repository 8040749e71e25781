#pragma once

#include <QToolBar>

#include "widgets/interaction/editor.h"

namespace formwright {

/// A hidden bar for one tool's options, above the viewport.
QToolBar* makeOptionBar(const QString& title, const QString& name);

/// Shows the action with a shorter text than its menu's.
void addLabelled(QToolBar* bar, QAction* action, const QString& text);

/// For a radius in pixels.
QWidget* makeBrushField(Editor& editor, int EditorSettings::* radius, const QString& name,
                        const QString& help);

}  // namespace formwright
