#pragma once

#include <QColor>
#include <array>

namespace formwright {

/// Every colour of the window and the viewport.
struct Theme {
    bool isDark;
    QColor window, panel, field, raised, border;
    QColor text, dimText, accent, accentText, warning, error;
    QColor viewport, grid, wire, cage, selected, hovered;
    std::array<QColor, 3> axes;
    std::array<QColor, 5> guides;  ///< In the order of Guide::Role.
};

const Theme& theme();

/// Sets the application's style, font, palette and style sheet.
void applyTheme(bool dark);

inline QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

}  // namespace formwright
