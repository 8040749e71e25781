#include "widgets/interaction/navigation_bindings.h"

#include <QKeySequence>

#include "widgets/tr.h"

namespace formwright {
namespace {

using Bindings = std::vector<NavigationBinding>;

/// Each orbits, and pans with Shift, and zooms with Ctrl. The wheel zooms, unless it is among them.
Bindings withShiftAndControl(
    std::initializer_list<std::pair<Qt::MouseButton, Qt::KeyboardModifiers>> orbits) {
    Bindings bindings;
    if (orbits.begin()->first != Qt::NoButton) {
        bindings.push_back({Qt::NoButton, Qt::NoModifier, Navigation::Zoom});
    }
    for (const auto& [button, modifiers] : orbits) {
        bindings.push_back({button, modifiers, Navigation::Orbit});
        bindings.push_back({button, modifiers | Qt::ShiftModifier, Navigation::Pan});
        bindings.push_back({button, modifiers | Qt::ControlModifier, Navigation::Zoom});
    }
    return bindings;
}

QString nameOf(Qt::MouseButton button, NavigationPreset preset) {
    if (button == Qt::NoButton) {
        return preset == NavigationPreset::Trackpad ? tr("two fingers") : tr("wheel");
    }
    return button == Qt::LeftButton
               ? tr("drag")
               : (button == Qt::RightButton ? tr("right-drag") : tr("middle-drag"));
}

}  // namespace

std::span<const NavigationBinding> navigationBindings(NavigationPreset preset) {
    using enum NavigationPreset;
    const std::pair<Qt::MouseButton, Qt::KeyboardModifiers> pen{Qt::LeftButton, Qt::AltModifier};
    static const std::map<NavigationPreset, Bindings> presets{
        {Standard, withShiftAndControl({{Qt::RightButton, {}}, pen, {Qt::MiddleButton, {}}})},
        {Blender, withShiftAndControl({{Qt::MiddleButton, {}}, pen})},
        {Trackpad, withShiftAndControl({{Qt::NoButton, {}}, pen})},
        {Maya,
         {{Qt::NoButton, Qt::NoModifier, Navigation::Zoom},
          {Qt::LeftButton, Qt::AltModifier, Navigation::Orbit},
          {Qt::MiddleButton, Qt::AltModifier, Navigation::Pan},
          {Qt::RightButton, Qt::AltModifier, Navigation::Zoom}}}};
    return presets.at(preset);
}

std::optional<Navigation> navigationFor(NavigationPreset preset, Qt::MouseButton button,
                                        Qt::KeyboardModifiers modifiers) {
    for (const NavigationBinding& binding : navigationBindings(preset)) {
        if (binding.button == button && binding.modifiers == modifiers) {
            return binding.navigation;
        }
    }
    return std::nullopt;
}

QStringList waysTo(Navigation navigation, NavigationPreset preset) {
    QStringList ways;
    for (const NavigationBinding& binding : navigationBindings(preset)) {
        if (binding.navigation == navigation) {
            ways += QKeySequence(binding.modifiers.toInt()).toString(QKeySequence::NativeText) +
                    nameOf(binding.button, preset);
        }
    }
    return ways;
}

QString navigationHint(NavigationPreset preset) {
    const auto usual = [preset](Navigation navigation) {
        QString way = waysTo(navigation, preset).front();
        way[0] = way[0].toUpper();
        return way;
    };
    return tr("%1: orbit   %2: pan   %3: zoom")
        .arg(usual(Navigation::Orbit), usual(Navigation::Pan), usual(Navigation::Zoom));
}

}  // namespace formwright
