#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace formwright {

/// A combo box for panels. It lets the wheel scroll the panel, and a long entry cannot widen it.
class DropDown : public QComboBox {
public:
    explicit DropDown(QWidget* parent = nullptr) : QComboBox(parent) {
        // The default delegate ignores the style sheet's rows.
        setItemDelegate(new QStyledItemDelegate(this));
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(4);
        view()->installEventFilter(this);
    }

protected:
    /// Enter in the open list must not also run the shortcut of whatever has the keyboard.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept();
        }
        return QComboBox::eventFilter(watched, event);
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace formwright
