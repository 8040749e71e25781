#include "widgets/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>
#include <cmath>
#include <map>

#include "widgets/style/icons.h"

namespace formwright {
namespace {

const Theme darkTheme{
    .isDark = true,
    .window = 0x1c1e22,
    .panel = 0x25282d,
    .field = 0x1a1c20,
    .raised = 0x353940,
    .border = 0x383c44,
    .text = 0xdfe2e7,
    .dimText = 0x969da8,
    .accent = 0x3f7fe0,
    .accentText = 0xffffff,
    .warning = 0xe8b04a,
    .error = 0xf06b66,
    .viewport = 0x31353c,
    .grid = 0xaab2c0,
    .wire = 0xb9c1cd,
    .cage = 0x62b0ff,
    .selected = 0xffa630,
    .hovered = 0xffffff,
    .axes = {0xf0566a, 0x86c943, 0x4f97f5},
    .guides = {0x8f9bb3, 0x3fc7a0, 0xd27be8, 0xff3b30, 0x1c2430},
};

const Theme lightTheme{
    .isDark = false,
    .window = 0xe7e9ed,
    .panel = 0xf5f6f8,
    .field = 0xffffff,
    .raised = 0xdadde3,
    .border = 0xc9cdd5,
    .text = 0x22262d,
    .dimText = 0x626975,
    .accent = 0x2c6fd6,
    .accentText = 0xffffff,
    .warning = 0xa86a00,
    .error = 0xc9302c,
    .viewport = 0xd3d8e0,
    .grid = 0x2e3540,
    .wire = 0x39404b,
    .cage = 0x1262cf,
    .selected = 0xf07a00,
    .hovered = 0x1a1d22,
    .axes = {0xdc3550, 0x4c9a1a, 0x2672e0},
    .guides = {0x66738c, 0x0c8f6b, 0xa535c4, 0xe0160a, 0x1c2430},
};

const Theme* current = &darkTheme;

/// Fusion, with our icons in place of the stock ones.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        const bool off = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
                         hint == SH_UnderlineShortcut || hint == SH_EtchDisabledText;
        return off ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        return metric == PM_ToolBarExtensionExtent
                   ? 28
                   : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        static const std::map<StandardPixmap, const char*> names{
            {SP_ArrowBack, "back"},
            {SP_ArrowForward, "forward"},
            {SP_FileDialogToParent, "up"},
            {SP_FileDialogNewFolder, "add"},
            {SP_FileDialogListView, "four-views"},
            {SP_FileDialogDetailedView, "list"},
            {SP_ComputerIcon, "input"},
            {SP_DirHomeIcon, "home"},
            {SP_DirIcon, "folder"},
            {SP_DirLinkIcon, "folder"},
            {SP_DriveHDIcon, "folder"},
            {SP_FileIcon, "file"},
            {SP_FileLinkIcon, "file"},
            {SP_ToolBarHorizontalExtensionButton, "forward"},
            {SP_MessageBoxWarning, "warning"},
            {SP_MessageBoxQuestion, "information"}};
        return names.contains(which) ? icon(names.at(which))
                                     : QProxyStyle::standardIcon(which, option, widget);
    }
};

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.raised, colours.panel);
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.accentText);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::PlaceholderText, colours.dimText);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(colours.dimText, 0.6));
    }
    return palette;
}

QColor mixed(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::vector<std::pair<QString, QColor>> names{
        {"window", colours.window},
        {"panel", colours.panel},
        {"field", colours.field},
        {"raised", colours.raised},
        {"border", colours.border},
        {"text", colours.text},
        {"dim", colours.dimText},
        {"faint", withAlpha(colours.dimText, 0.55)},
        {"accent", colours.accent},
        {"on-accent", colours.accentText},
        {"tint", withAlpha(colours.accent, 0.28)},
        {"row", mixed(colours.panel, colours.accent, 0.28F)},
        {"warning", colours.warning},
        {"error", colours.error},
        {"caution", withAlpha(colours.warning, 0.18)},
        {"alarm", withAlpha(colours.error, 0.2)}};
    for (const auto& [name, colour] : names) {
        sheet.replace("@" + name, colour.name(QColor::HexArgb));
    }
    return sheet;
}

}  // namespace

const Theme& theme() {
    return *current;
}

void applyTheme(bool dark) {
    current = dark ? &darkTheme : &lightTheme;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new Style);
        QFont font = QFontDatabase::hasFamily("Inter") ? QFont("Inter") : QApplication::font();
        font.setPixelSize(13);
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(*current));
    qApp->setStyleSheet(styleSheetOf(*current));
}

}  // namespace formwright
