#include "widgets/script/script_style.h"

#include "widgets/style/theme.h"

namespace formwright {

QFont scriptFont() {
    QFont font("DejaVu Sans Mono");
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(13);
    return font;
}

QColor colourOf(Outline::Role role) {
    const auto pick = [](QRgb onDark, QRgb onLight) {
        return QColor(theme().isDark ? onDark : onLight);
    };
    switch (role) {
    case Outline::Role::Comment:
        return theme().dimText;
    case Outline::Role::Keyword:
        return pick(0xc99bf0, 0x7d35b8);
    case Outline::Role::Number:
        return pick(0xf0b078, 0xa8500a);
    case Outline::Role::Text:
        return pick(0xe89a9a, 0xa83838);
    case Outline::Role::Name:
        return pick(0x9cc8f5, 0x1c5aa6);
    case Outline::Role::Function:
        return pick(0x6fb0ff, 0x1744c2);
    case Outline::Role::Drawing:
        return pick(0x93d67c, 0x26751a);
    case Outline::Role::Turning:
        return pick(0x6fd3cf, 0x0a6f74);
    case Outline::Role::Bracket:
        break;
    }
    return pick(0xe6cf6a, 0x856a00);
}

}  // namespace formwright
