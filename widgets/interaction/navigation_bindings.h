#pragma once

#include <QString>
#include <optional>
#include <span>

namespace formwright {

enum class Navigation { Orbit, Pan, Zoom };

/// Which buttons move the camera.
enum class NavigationPreset { Standard, Blender, Maya, Trackpad };

struct NavigationBinding {
    Qt::MouseButton button;  ///< None stands for the wheel, or for two fingers on a trackpad.
    Qt::KeyboardModifiers modifiers;
    Navigation navigation;
};

/// The most usual way to make each move comes first.
std::span<const NavigationBinding> navigationBindings(NavigationPreset preset);

std::optional<Navigation> navigationFor(NavigationPreset preset, Qt::MouseButton button,
                                        Qt::KeyboardModifiers modifiers);

/// Each such as "Shift+right-drag".
QStringList waysTo(Navigation navigation, NavigationPreset preset);

/// The usual way to make each move, for the status bar.
QString navigationHint(NavigationPreset preset);

}  // namespace formwright
