#pragma once

#include "widgets/cracks/pattern_view.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

/// Gets the target's pattern afresh at each move.
using PatternChange = std::function<void(CrackPattern&, const Pointer&)>;

/// A drag that shows a changed pattern at each move, and is one undo step.
std::unique_ptr<Gesture> patternGesture(Editor& editor, const QString& name,
                                        const CrackTarget& target, const PatternChange& change);

/// What a press does to a pattern, which is the same in the panel and on the model.
std::unique_ptr<Gesture> pressOnPattern(Editor& editor,
                                        const std::shared_ptr<const PatternView>& view,
                                        const Pointer& pointer);

}  // namespace formwright
