#pragma once

#include <memory>

#include "widgets/display/display_list.h"
#include "widgets/interaction/gesture.h"
#include "widgets/interaction/navigation_bindings.h"

namespace formwright {

/// Moves the view's camera so that the surface under the pointer stays with it.
std::unique_ptr<Gesture> startNavigation(Navigation navigation, View& view,
                                         const DisplayList& display, const Pointer& pointer);

/// A factor under 1 moves closer. In a level it goes on through what it reaches.
void zoomAt(View& view, const DisplayList& display, const QPointF& pixel, double factor);

/// Turns the camera about its target, or slides it if it is fixed.
void orbitBy(View& view, double yawChange, double pitchChange);

}  // namespace formwright
