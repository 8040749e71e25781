#pragma once

#include <QTreeWidget>
#include <map>

#include "widgets/interaction/editor.h"

namespace formwright {

/// The scene as a tree of parents and children, with each object's inputs listed under it.
class Outliner : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Badge, Visible, Lock, ColumnCount };

    explicit Outliner(Editor& editor, QWidget* parent = nullptr);

    QTreeWidgetItem* itemOf(ObjectId id) const {
        return items_.contains(id) ? items_.at(id) : nullptr;
    }
    void renameActive();

    QSize sizeHint() const override { return {240, 320}; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void rebuild();
    void addInputs(const Object& object);
    void showState(const Object& object, QTreeWidgetItem& item);
    void showSelection();
    void onSelectionChanged();
    void onRenamed(QTreeWidgetItem* item, int column);
    bool toggleAt(const QPoint& position);

    Editor& editor_;
    Hash structure_;
    std::map<ObjectId, QTreeWidgetItem*> items_;
    bool refreshing_ = false;
};

}  // namespace formwright
