#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;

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

    Row addRow(const QString& text, const QString& help, QWidget* control);

    /// A control with no label, across the section.
    void addWideRow(QWidget* control);

    /// Small buttons at the end of the row that was added last.
    void setResetButton(QWidget* button);
    void setKeyButton(QWidget* button);

private:
    QGridLayout* grid_;
};

}  // namespace formwright
