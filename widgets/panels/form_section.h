#pragma once

#include <QWidget>
#include <functional>
#include <vector>

class QGridLayout;
class QLabel;
class QToolButton;

namespace formwright {

/// Rows of labelled controls under a heading that folds them away.
class FormSection : public QWidget {
    Q_OBJECT

public:
    /// The widgets of one row, to show or hide together.
    struct Row {
        QLabel* label;
        QWidget* control;

        void setShown(bool shown) const;
    };

    /// It starts as the user last left a section of this title, or else as `open` says.
    FormSection(const QString& title, bool open, QWidget* parent = nullptr);

    /// Runs `addRows` now if the section is open, and else when it is first unfolded.
    void whenOpen(std::function<void()> addRows);

    Row addRow(const QString& text, const QString& help, QWidget* control);

    /// Keeps a place for a row that may be wanted later.
    int reserveRow() { return rowCount_++; }

    /// Runs `addOneRow`, and puts its row in that place.
    void fillRow(int place, const std::function<void()>& addOneRow);

    /// A control with no label, across the section.
    void addWideRow(QWidget* control);

    /// Small buttons at the end of the row that was added last.
    void setResetButton(QWidget* button);
    void setKeyButton(QWidget* button);

signals:
    /// The rows that waited for it to be unfolded have been added.
    void filled();

protected:
    /// Tab passes over the reset and keyframe buttons, so that values can be typed one after
    /// another. Shift+Tab stops at them.
    bool focusNextPrevChild(bool next) override;

private:
    void setOpen(bool open);
    void fill();
    void orderTabs();

    QToolButton* heading_;
    QWidget* body_;
    QGridLayout* grid_;
    int rowCount_ = 0;
    bool isOpen_ = false;
    std::vector<std::function<void()>> waiting_;
};

}  // namespace formwright
