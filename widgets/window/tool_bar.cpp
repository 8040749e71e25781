#include "widgets/window/tool_bar.h"

#include <QMenu>
#include <QToolButton>

#include "widgets/style/icons.h"
#include "widgets/tr.h"
#include "widgets/window/snap_step_box.h"

namespace formwright {
namespace {

QToolButton* addMenuButton(const ActionRegistry& actions) {
    auto* button = new QToolButton;
    button->setText(tr("Add"));
    button->setIcon(icon("add"));
    button->setIconSize({20, 20});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(actions.menu({tr("&Add")}));
    return button;
}

void showText(QToolBar* bar, QAction* action, const QString& text) {
    action->setIconText(text);
    qobject_cast<QToolButton*>(bar->widgetForAction(action))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

}  // namespace

QToolBar* makeToolBar(const ActionRegistry& actions, Editor& editor) {
    auto* bar = new QToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    actions.addTo(bar, {"open", "save", "export", "", "undo", "redo", ""});
    bar->addWidget(addMenuButton(actions));
    actions.addTo(
        bar, {"select", "move", "rotate", "scale", "pen", "sculpt", "draw-cracks", "direct-crawl",
              "", "edit-points", "soft-selection", "mirror-editing", "", "snap"});
    bar->addWidget(new SnapStepBox(editor));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    actions.addTo(bar, {"shaded", "textured", "wireframe", "shaded-wire", "", "grid", "four-views",
                        "frame-selection", "commands"});
    showText(bar, actions.at("edit-points"), tr("Points"));
    showText(bar, actions.at("commands"), tr("Commands"));
    return bar;
}

}  // namespace formwright
