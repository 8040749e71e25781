#include "widgets/panels/form_section.h"

#include <QGridLayout>
#include <map>
#include <utility>

#include "widgets/fields/labels.h"
#include "widgets/style/icons.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

enum Column { Label, Control, Reset, Keyframing };

constexpr int buttonSize = 22;
constexpr const char* besideField = "besideField";

std::map<QString, bool>& chosenFolds() {
    static std::map<QString, bool> isOpen;
    return isOpen;
}

}  // namespace

void FormSection::Row::setShown(bool shown) const {
    label->setHidden(!shown);
    control->setHidden(!shown);
}

FormSection::FormSection(const QString& title, bool open, QWidget* parent)
    : QWidget(parent),
      heading_(new QToolButton),
      body_(new QWidget),
      grid_(new QGridLayout(body_)) {
    heading_->setObjectName("section " + title);
    heading_->setProperty("role", "section");
    heading_->setText(title);
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setIconSize({14, 14});
    heading_->setFocusPolicy(Qt::TabFocus);

    grid_->setContentsMargins(6, 0, 0, 0);
    grid_->setHorizontalSpacing(2);
    grid_->setVerticalSpacing(5);
    grid_->setColumnMinimumWidth(Label, 110);
    grid_->setColumnStretch(Control, 1);
    grid_->setColumnMinimumWidth(Reset, buttonSize);
    grid_->setColumnMinimumWidth(Keyframing, 18);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(heading_);
    column->addWidget(body_);

    setOpen(chosenFolds().contains(title) ? chosenFolds()[title] : open);
    connect(heading_, &QToolButton::clicked, this, [this, title] {
        chosenFolds()[title] = !isOpen_;
        setOpen(!isOpen_);
    });
}

void FormSection::setOpen(bool open) {
    isOpen_ = open;
    if (open && !waiting_.empty()) {
        fill();
    }
    heading_->setIcon(icon(open ? "arrow-down" : "arrow-right", &Theme::dimText));
    body_->setHidden(!open);
}

void FormSection::whenOpen(std::function<void()> addRows) {
    if (isOpen_) {
        addRows();
    } else {
        waiting_.push_back(std::move(addRows));
    }
}

bool FormSection::focusNextPrevChild(bool next) {
    for (FormSection* section : window()->findChildren<FormSection*>()) {
        section->orderTabs();
    }
    bool hasMoved = QWidget::focusNextPrevChild(next);
    while (next && hasMoved && window()->focusWidget()->property(besideField).toBool()) {
        hasMoved = QWidget::focusNextPrevChild(true);
    }
    return hasMoved;
}

void FormSection::fill() {
    for (const auto& addRows : std::exchange(waiting_, {})) {
        addRows();
    }
    emit filled();
}

void FormSection::fillRow(int place, const std::function<void()>& addOneRow) {
    const int count = std::exchange(rowCount_, place);
    addOneRow();
    rowCount_ = count;
}

/// Qt puts a control that comes late after all the rest of the window. Any row may make one at any
/// time, so the order is set just before it is needed.
void FormSection::orderTabs() {
    QWidgetList controls;
    for (int row = 0; row < grid_->rowCount(); ++row) {
        for (const Column column : {Control, Reset, Keyframing}) {
            if (const QLayoutItem* cell = grid_->itemAtPosition(row, column)) {
                controls << cell->widget() << cell->widget()->findChildren<QWidget*>();
            }
        }
    }
    QWidget* previous = heading_;
    for (QWidget* control : std::as_const(controls)) {
        if (control->window() == window() && (control->focusPolicy() & Qt::TabFocus) != 0) {
            setTabOrder(std::exchange(previous, control), control);
        }
    }
}

FormSection::Row FormSection::addRow(const QString& text, const QString& help, QWidget* control) {
    QLabel* label = plainLabel(text, "dim");
    label->setMinimumHeight(buttonSize);  // Or the row would grow when its reset button shows.
    label->setToolTip(plainToolTip(help));
    control->setToolTip(plainToolTip(help));
    const int row = reserveRow();
    grid_->addWidget(label, row, Label);
    grid_->addWidget(control, row, Control);
    return {label, control};
}

void FormSection::addWideRow(QWidget* control) {
    grid_->addWidget(control, reserveRow(), Label, 1, Keyframing);
}

void FormSection::setResetButton(QWidget* button) {
    button->setProperty(besideField, true);
    button->setFixedSize(buttonSize, buttonSize);
    grid_->addWidget(button, rowCount_ - 1, Reset);
}

void FormSection::setKeyButton(QWidget* button) {
    button->setProperty(besideField, true);
    grid_->addWidget(button, rowCount_ - 1, Keyframing);
}

}  // namespace formwright
