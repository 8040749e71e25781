#include "widgets/panels/outliner.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <set>

#include "model/scene/address.h"
#include "widgets/style/icons.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int iconRole = Qt::UserRole + 1;

ObjectId idOf(const QTreeWidgetItem* item) {
    return item ? ObjectId{item->data(Outliner::Name, idRole).toUInt()} : ObjectId::None;
}

/// Stands for all that decides which rows there are.
Hash structureOf(const Scene& scene) {
    Hasher hasher;
    for (const ObjectPtr& object : scene.objects()) {
        hasher.add(object->id).add(object->parent).add(object->kindId);
        for (const auto& [slot, ids] : object->inputs) {
            hasher.add(slot).add(ids);
            for (const ObjectId id : ids) {
                hasher.add(scene.at(id).name);
            }
        }
    }
    return hasher.finish();
}

void setCell(QTreeWidgetItem& item, int column, const QString& name, QColor Theme::* colour,
             const QString& tip) {
    if (item.data(column, iconRole) != name) {
        item.setData(column, iconRole, name);
        item.setIcon(column, name.isEmpty() ? QIcon() : icon(name, colour));
    }
    item.setToolTip(column, plainToolTip(tip));
}

}  // namespace

Outliner::Outliner(Editor& editor, QWidget* parent) : QTreeWidget(parent), editor_(editor) {
    setAccessibleName(tr("Objects"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    setIndentation(14);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(NoEditTriggers);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&editor, &Editor::changed, this, &Outliner::refresh);
    connect(&editor, &Editor::activityChanged, this, &Outliner::refresh);
    connect(&editor, &Editor::renameRequested, this, &Outliner::renameActive);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &Outliner::onSelectionChanged);
    connect(this, &QTreeWidget::itemChanged, this, &Outliner::onRenamed);
}

void Outliner::renameActive() {
    const ObjectId id = editor_.selection().active();
    if (QTreeWidgetItem* item = itemOf(id); item && !editor_.scene().isLocked(id)) {
        parentWidget()->show();
        scrollToItem(item);
        editItem(item, Name);
    }
}

void Outliner::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    if (const Hash structure = structureOf(editor_.scene()); structure != structure_) {
        structure_ = structure;
        rebuild();
    }
    for (const ObjectPtr& object : editor_.scene().objects()) {
        showState(*object, *items_.at(object->id));
    }
    showSelection();
}

void Outliner::rebuild() {
    std::set<ObjectId> collapsed;
    for (const auto& [id, item] : std::exchange(items_, {})) {
        if (item->childCount() > 0 && !item->isExpanded()) {
            collapsed.insert(id);
        }
    }
    clear();
    const std::vector<ObjectPtr>& objects = editor_.scene().objects();
    for (const ObjectPtr& object : objects) {
        auto* item = items_[object->id] = new QTreeWidgetItem;
        item->setData(Name, idRole, static_cast<uint>(object->id));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        addInputs(*object);
    }
    for (const ObjectPtr& object : objects) {
        QTreeWidgetItem* parent = itemOf(object->parent);
        (parent ? parent : invisibleRootItem())->addChild(items_[object->id]);
    }
    for (const auto& [id, item] : items_) {
        item->setExpanded(!collapsed.contains(id));
    }
}

void Outliner::addInputs(const Object& object) {
    for (const auto& [key, ids] : object.inputs) {
        const InputSlot* slot = object.findSlot(key);
        const QString label = slot ? translated(slot->label) : toQString(key);
        for (const ObjectId id : ids) {
            auto* row = new QTreeWidgetItem(items_[object.id]);
            row->setText(Name, tr("%1: %2").arg(label, toQString(editor_.scene().at(id).name)));
            row->setIcon(Name, icon("input", &Theme::dimText));
            row->setData(Name, idRole, static_cast<uint>(id));
            row->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        }
    }
}

void Outliner::showState(const Object& object, QTreeWidgetItem& item) {
    item.setText(Name, toQString(object.name));
    item.setData(Name, Qt::ForegroundRole,
                 editor_.scene().isShown(object.id) ? QVariant() : withAlpha(theme().dimText, 0.7));
    setCell(item, Name, toQString(object.kindId), &Theme::cage, toQString(object.name));
    setCell(item, Visible, object.visible() ? "visible" : "hidden", &Theme::dimText,
            object.visible() ? tr("Hide") : tr("Show"));
    setCell(item, Lock, object.locked() ? "locked" : "unlocked",
            object.locked() ? &Theme::warning : &Theme::dimText,
            object.locked() ? tr("Unlock") : tr("Lock"));

    const auto activity = editor_.activity();
    const auto problem = editor_.problemWith(object.id);
    if (activity && activity->object == object.id) {
        setCell(item, Badge, "busy", &Theme::cage, tr("Evaluating"));
    } else if (!problem) {
        setCell(item, Badge, {}, &Theme::text, {});
    } else if (problem->level == Notice::Level::Error) {
        setCell(item, Badge, "error", &Theme::error, problem->text);
    } else {
        setCell(item, Badge, "warning", &Theme::warning, problem->text);
    }
}

void Outliner::showSelection() {
    const Selection& selection = editor_.selection();
    QSet<QTreeWidgetItem*> wanted;
    QItemSelection rows;
    for (const ObjectId id : selection.objects) {
        wanted.insert(items_.at(id));
        const QModelIndex index = indexFromItem(items_.at(id));
        rows.select(index, index.siblingAtColumn(ColumnCount - 1));
    }
    const QList<QTreeWidgetItem*> shown = selectedItems();
    if (wanted != QSet<QTreeWidgetItem*>(shown.begin(), shown.end())) {
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        setCurrentItem(itemOf(selection.active()), Name, QItemSelectionModel::NoUpdate);
    }
}

void Outliner::onSelectionChanged() {
    if (refreshing_) {
        return;
    }
    Selection selection{.points = editor_.selection().points};
    for (const QTreeWidgetItem* item : selectedItems()) {
        selection.add(idOf(item));
    }
    if (currentItem() && currentItem()->isSelected()) {
        selection.add(idOf(currentItem()));
    }
    editor_.document().select(selection);
}

void Outliner::onRenamed(QTreeWidgetItem* item, int column) {
    if (refreshing_ || column != Name) {
        return;
    }
    // Later, because the edit may rebuild the tree, which is still closing its editor.
    const auto apply = [this, id = idOf(item), name = item->text(Name).toStdString()] {
        editor_.edit(tr("Rename"), [&](const Scene& scene) { return rename(scene, id, name); });
        refresh();
    };
    QMetaObject::invokeMethod(this, apply, Qt::QueuedConnection);
}

bool Outliner::toggleAt(const QPoint& position) {
    const int column = columnAt(position.x());
    const QTreeWidgetItem* item = itemAt(position);
    if (!item || item != itemOf(idOf(item)) || (column != Visible && column != Lock)) {
        return false;
    }
    const Address address{idOf(item), column == Visible ? "visible" : "locked"};
    const bool now = std::get<bool>(valueAt(editor_.scene(), address));
    const QString text =
        column == Visible ? (now ? tr("Hide") : tr("Show")) : (now ? tr("Unlock") : tr("Lock"));
    editor_.edit(text, [&](const Scene& scene) { return withValue(scene, address, !now); });
    return true;
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleAt(event->pos())) {
        QTreeWidget::mousePressEvent(event);
    }
}

void Outliner::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !toggleAt(event->pos()) && itemAt(event->pos())) {
        renameActive();
    }
}

void Outliner::dropEvent(QDropEvent* event) {
    const QTreeWidgetItem* target = itemAt(event->position().toPoint());
    const ObjectId parent =
        idOf(target && dropIndicatorPosition() != OnItem ? target->parent() : target);
    // The rows follow the scene, so the view must not move or remove any by itself.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    setState(NoState);
    const auto apply = [this, parent] {
        editor_.edit(tr("Set Parent"), [&](Scene scene) {
            for (const ObjectId id : editableObjects(scene, editor_.selection())) {
                scene = reparent(scene, id, parent);
            }
            return scene;
        });
    };
    QMetaObject::invokeMethod(this, apply, Qt::QueuedConnection);
}

}  // namespace formwright
