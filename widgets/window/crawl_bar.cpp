#include "widgets/window/crawl_bar.h"

#include "widgets/fields/number_field.h"
#include "widgets/tr.h"

namespace formwright {

QToolBar* makeCrawlBar(const ActionRegistry& actions, Editor& editor) {
    auto* bar = new QToolBar(tr("Crawl"));
    bar->setObjectName("crawlOptions");
    bar->setProperty("role", "sculpt");
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->hide();
    const auto add = [&](const QString& id, const QString& text) {
        actions.at(id)->setIconText(text);
        bar->addAction(actions.at(id));
    };
    add("place-goals", tr("Goals"));
    add("place-starts", tr("Starts"));
    add("place-obstacles", tr("Obstacles"));
    add("paint-starts", tr("Paint starts"));
    add("paint-obstacles", tr("Paint obstacles"));

    auto* brush = new NumberField({{4, 400}, Range{4, 120}, true});
    brush->setObjectName("crawlBrush");
    brush->setAccessibleName(tr("Radius of the brush and of a new obstacle, in pixels"));
    brush->setToolTip(brush->accessibleName());
    brush->setFixedWidth(52);
    const auto resize = [&editor](double size) {
        editor.set(&EditorSettings::crawlBrush, static_cast<int>(size));
    };
    QObject::connect(brush, &NumberField::previewed, brush, resize);
    QObject::connect(brush, &NumberField::committed, brush, resize);
    bar->addWidget(brush);
    bar->addSeparator();
    add("clear-marks", tr("Clear"));
    add("show-field", tr("Field"));
    QObject::connect(&editor, &Editor::changed, bar, [bar, brush, &editor] {
        bar->setVisible(editor.settings().tool == ToolMode::Crawl);
        brush->setValue(editor.settings().crawlBrush);
    });
    return bar;
}

}  // namespace formwright
