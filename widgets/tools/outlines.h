#pragma once

#include <span>

#include "widgets/display/overlay.h"
#include "widgets/display/view.h"

namespace formwright {

/// A tinted polygon over everything else, or with two corners a line. It is left out while a corner
/// is behind the camera.
void drawOutline(Overlay& overlay, const View& view, const Affine& toWorld,
                 std::span<const Vec3> corners, const QColor& colour);

}  // namespace formwright
