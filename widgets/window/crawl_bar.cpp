#include "widgets/window/crawl_bar.h"

#include "widgets/tr.h"
#include "widgets/window/option_bar.h"

namespace formwright {

QToolBar* makeCrawlBar(const ActionRegistry& actions, Editor& editor) {
    QToolBar* bar = makeOptionBar(tr("Crawl"), "crawlOptions");
    addLabelled(bar, actions.at("place-goals"), tr("Goals"));
    addLabelled(bar, actions.at("place-starts"), tr("Starts"));
    addLabelled(bar, actions.at("place-obstacles"), tr("Obstacles"));
    addLabelled(bar, actions.at("paint-starts"), tr("Paint starts"));
    addLabelled(bar, actions.at("paint-obstacles"), tr("Paint obstacles"));
    bar->addWidget(makeBrushField(editor, &EditorSettings::crawlBrush, "crawlBrush",
                                  tr("Radius of the brush and of a new obstacle, in pixels")));
    bar->addSeparator();
    addLabelled(bar, actions.at("clear-marks"), tr("Clear"));
    addLabelled(bar, actions.at("show-field"), tr("Field"));
    QObject::connect(&editor, &Editor::changed, bar, [bar, &editor] {
        bar->setVisible(editor.settings().tool == ToolMode::Crawl);
    });
    return bar;
}

}  // namespace formwright
