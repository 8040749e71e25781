#pragma once

#include <QComboBox>
#include <QListView>
#include <QWheelEvent>

namespace formwright {

/// A combo box for panels. It lets the wheel scroll the panel, and a long entry cannot widen it.
class DropDown : public QComboBox {
public:
    explicit DropDown(QWidget* parent = nullptr) : QComboBox(parent) {
        setView(new QListView);  // The default view ignores the style sheet's rows.
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(4);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace formwright
