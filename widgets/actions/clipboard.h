#pragma once

#include <span>

#include "model/scene/edits.h"

namespace formwright {

/// Puts the objects and their inputs on the clipboard, as a project that any editor can paste.
void copyToClipboard(const Scene& scene, std::span<const ObjectId> ids);

/// Throws an Error if the clipboard holds no objects.
Addition pasteFromClipboard(const Scene& scene);

}  // namespace formwright
