#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "widgets/interaction/editor.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

/// Gets the scene from before the drag. If it returns nothing, or throws an Error because a value
/// has left its range, what it last returned stays.
using DragEdit = std::function<std::optional<Scene>(const Scene& start, const Pointer& pointer)>;

/// A drag that shows an edit at each move, and is one undo step.
std::unique_ptr<Gesture> editGesture(Editor& editor, const QString& name, DragEdit edit);

}  // namespace formwright
