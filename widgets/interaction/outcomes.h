#pragma once

#include "model/document/point_editing.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// As Editor::edit(), for an edit that also says what is selected afterwards.
void applyOutcome(Editor& editor, const QString& text,
                  const std::function<Outcome(const Scene&)>& change);

}  // namespace formwright
