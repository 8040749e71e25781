#include "widgets/window/tool_bar.h"

#include <QMenu>
#include <QToolButton>

#include "widgets/fields/drop_down.h"
#include "widgets/fields/numbers.h"
#include "widgets/style/icons.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

QToolButton* addMenuButton(const ActionRegistry& actions) {
    auto* button = new QToolButton;
    button->setText(tr("Add"));
    button->setIcon(icon("add"));
    button->setIconSize({20, 20});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMenu(actions.menu({tr("&Add")}));
    return button;
}

QComboBox* snapStepBox(Editor& editor) {
    auto* box = new DropDown;
    box->setAccessibleName(tr("Snap step"));
    box->setToolTip(tr("The step that moves snap to. Auto follows the grid as you zoom."));
    box->setMinimumWidth(84);
    box->setMaxVisibleItems(20);
    box->addItem(tr("Auto"), 0.0);
    for (const double step : {0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 100.0}) {
        box->addItem(formatLength(step), step);
    }
    QObject::connect(box, &QComboBox::activated, &editor, [box, &editor] {
        editor.set(&EditorSettings::snapStep, box->currentData().toDouble());
    });
    return box;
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
    actions.addTo(bar, {"new", "open", "save", "export", "", "undo", "redo", ""});
    bar->addWidget(addMenuButton(actions));
    actions.addTo(bar, {"", "select", "move", "rotate", "scale", "", "edit-points", "", "snap"});
    bar->addWidget(snapStepBox(editor));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    actions.addTo(bar, {"shaded", "textured", "wireframe", "shaded-wire", "", "grid", "four-views",
                        "frame-selection", "", "commands"});
    showText(bar, actions.at("edit-points"), tr("Points"));
    showText(bar, actions.at("commands"), tr("Commands"));
    return bar;
}

}  // namespace formwright
