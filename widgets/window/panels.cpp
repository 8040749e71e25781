#include "widgets/window/panels.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QUndoView>

#include "widgets/panels/inspector.h"
#include "widgets/panels/outliner.h"
#include "widgets/panels/timeline.h"
#include "widgets/script/script_panel.h"
#include "widgets/tr.h"

namespace formwright {

namespace {

QDockWidget* addScriptPanel(PanelLayout& layout, Editor& editor) {
    auto* panel = new ScriptPanel(editor);
    QDockWidget* dock = layout.add("script", tr("Script"), panel, Qt::BottomDockWidgetArea);
    layout.setNeeded(dock, false);
    QObject::connect(&editor, &Editor::changed, dock,
                     [&layout, dock, panel] { layout.setNeeded(dock, panel->isNeeded()); });
    QObject::connect(&editor, &Editor::scriptRequested, dock, [dock, panel] {
        dock->show();
        dock->raise();
        panel->setFocus();
    });
    return dock;
}

}  // namespace

void addPanels(QMainWindow& window, PanelLayout& layout, Editor& editor) {
    auto* history = new QUndoView(&editor.document().history());
    history->setEmptyLabel(tr("Start"));
    history->setAccessibleName(tr("History"));
    history->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout.add("outliner", tr("Outliner"), new Outliner(editor), Qt::LeftDockWidgetArea);
    layout.add("history", tr("History"), history, Qt::LeftDockWidgetArea);
    layout.add("inspector", tr("Inspector"), new Inspector(editor), Qt::RightDockWidgetArea);

    // Under the viewport alone. The timeline has no title to take room from it.
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* script = addScriptPanel(layout, editor);
    QDockWidget* timeline =
        layout.add("timeline", tr("Timeline"), new Timeline(editor), Qt::BottomDockWidgetArea);
    timeline->titleBarWidget()->deleteLater();
    timeline->setTitleBarWidget(new QWidget);
    window.splitDockWidget(script, timeline, Qt::Vertical);
}

}  // namespace formwright
