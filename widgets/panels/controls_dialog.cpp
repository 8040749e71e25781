#include "widgets/panels/controls_dialog.h"

#include <QDialog>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "widgets/tr.h"

namespace formwright {
namespace {

QTreeWidgetItem* addGroup(QTreeWidget* tree, const QString& title) {
    auto* group = new QTreeWidgetItem(tree, {title});
    QFont font = tree->font();
    font.setWeight(QFont::DemiBold);
    group->setFont(0, font);
    return group;
}

void addMouse(QTreeWidget* tree, NavigationPreset preset) {
    const auto bindingsOf = [preset](Navigation move) { return waysTo(move, preset).join(", "); };
    QTreeWidgetItem* view = addGroup(tree, tr("Mouse"));
    new QTreeWidgetItem(view, {tr("Orbit"), bindingsOf(Navigation::Orbit)});
    new QTreeWidgetItem(view, {tr("Pan"), bindingsOf(Navigation::Pan)});
    new QTreeWidgetItem(view, {tr("Zoom"), bindingsOf(Navigation::Zoom)});
    new QTreeWidgetItem(view, {tr("Select"), tr("click, or drag a box")});
    new QTreeWidgetItem(view, {tr("Add to the selection"), tr("Shift+click, Shift+box")});
    new QTreeWidgetItem(view, {tr("Take out of the selection"), tr("Shift+click, Ctrl+box")});
    QTreeWidgetItem* drag = addGroup(tree, tr("During a drag"));
    new QTreeWidgetItem(drag, {tr("Keep to an axis"), tr("X, Y, Z")});
    new QTreeWidgetItem(drag, {tr("Keep to a plane"), tr("Shift+X, Shift+Y, Shift+Z")});
    new QTreeWidgetItem(drag, {tr("Invert snapping"), tr("hold Ctrl")});
    new QTreeWidgetItem(drag, {tr("Exact amount"), tr("type it; Space starts the next axis")});
    new QTreeWidgetItem(drag, {tr("Cancel"), tr("Esc, right-click")});
    new QTreeWidgetItem(drag, {tr("Soft selection's radius"), tr("wheel")});
    QTreeWidgetItem* pen = addGroup(tree, tr("With the pen"));
    new QTreeWidgetItem(pen, {tr("Add a corner, or a smooth point"), tr("click, or drag")});
    new QTreeWidgetItem(pen, {tr("Insert a point"), tr("click the curve")});
    new QTreeWidgetItem(pen, {tr("Draw on from an end"), tr("click that end")});
    new QTreeWidgetItem(pen, {tr("Close the curve"), tr("click its other end")});
}

}  // namespace

void showControls(const ActionRegistry& actions, NavigationPreset preset, QWidget* parent) {
    auto* tree = new QTreeWidget;
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    tree->setAccessibleName(tr("Keyboard and Mouse"));
    addMouse(tree, preset);
    std::map<QString, QTreeWidgetItem*> groups;
    for (const Action& action : actions.all()) {
        if (!action.keys.isEmpty()) {
            const QString menu = withoutMnemonic(action.menu.front());
            groups[menu] = groups.contains(menu) ? groups[menu] : addGroup(tree, menu);
            new QTreeWidgetItem(groups[menu], {action.plainText(), action.shortcutText()});
        }
    }
    tree->expandAll();

    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keyboard and Mouse"));
    (new QVBoxLayout(dialog))->addWidget(tree);
    dialog->resize(860, 640);
    dialog->show();
}

}  // namespace formwright
