#include "widgets/window/option_bar.h"

#include "widgets/fields/number_field.h"

namespace formwright {

QToolBar* makeOptionBar(const QString& title, const QString& name) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setProperty("role", "sculpt");
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->hide();
    return bar;
}

void addLabelled(QToolBar* bar, QAction* action, const QString& text) {
    action->setIconText(text);
    bar->addAction(action);
}

QWidget* makeBrushField(Editor& editor, int EditorSettings::* radius, const QString& name,
                        const QString& help) {
    auto* brush = new NumberField({{smallestBrush, largestBrush}, Range{smallestBrush, 120}, true});
    brush->setObjectName(name);
    brush->setAccessibleName(help);
    brush->setToolTip(help);
    brush->setFixedWidth(52);
    const auto resize = [&editor, radius](double size) {
        editor.set(radius, static_cast<int>(size));
    };
    QObject::connect(brush, &NumberField::previewed, brush, resize);
    QObject::connect(brush, &NumberField::committed, brush, resize);
    QObject::connect(&editor, &Editor::changed, brush,
                     [brush, &editor, radius] { brush->setValue(editor.settings().*radius); });
    return brush;
}

}  // namespace formwright
