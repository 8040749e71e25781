#pragma once

#include <memory>
#include <optional>
#include <span>

#include "widgets/display/display_list.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

enum class Navigation { Orbit, Pan, Zoom };

struct NavigationBinding {
    Qt::MouseButton button;
    Qt::KeyboardModifiers modifiers;
    Navigation navigation;
};

/// Each move can be made with the left button alone, for pens and trackpads.
std::span<const NavigationBinding> navigationBindings();

std::optional<Navigation> navigationFor(const Pointer& pointer);

/// Moves the view's camera so that the surface under the pointer stays with it.
std::unique_ptr<Gesture> startNavigation(Navigation navigation, View& view,
                                         const DisplayList& display, const Pointer& pointer);

/// A factor under 1 moves closer. In a level it goes on through what it reaches.
void zoomAt(View& view, const DisplayList& display, const QPointF& pixel, double factor);

/// Turns the camera about its target, or slides it if it is fixed.
void orbitBy(View& view, double yawChange, double pitchChange);

}  // namespace formwright
