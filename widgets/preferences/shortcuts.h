#pragma once

#include "widgets/actions/action_registry.h"

/// The keys that the user has chosen. No two actions are ever left with the same.

namespace formwright {

/// Why no action may have these keys, or nothing.
QString objectionTo(const ActionRegistry& actions, const QKeySequence& keys);

/// Takes the keys from whichever actions have them, and stores all that changed.
void chooseShortcuts(ActionRegistry& actions, const QString& id, const QList<QKeySequence>& keys);

/// Applies the stored choices, but for those that are not allowed.
void restoreShortcuts(ActionRegistry& actions);

void resetShortcuts(ActionRegistry& actions);

}  // namespace formwright
