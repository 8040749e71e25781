#include "widgets/panels/form_section.h"

#include <QGridLayout>
#include <map>

#include "widgets/fields/labels.h"
#include "widgets/style/icons.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

enum Column { Label, Control, Reset, Keyframing };

std::map<QString, bool>& chosenFolds() {
    static std::map<QString, bool> isOpen;
    return isOpen;
}

}  // namespace

void FormSection::Row::setShown(bool shown) const {
    label->setHidden(!shown);
    control->setHidden(!shown);
}

FormSection::FormSection(const QString& title, bool open, QWidget* parent) : QWidget(parent) {
    auto* heading = new QToolButton;
    heading->setObjectName("section " + title);
    heading->setProperty("role", "section");
    heading->setText(title);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({14, 14});
    heading->setFocusPolicy(Qt::TabFocus);
    auto* body = new QWidget;
    grid_ = new QGridLayout(body);
    grid_->setContentsMargins(6, 0, 0, 0);
    grid_->setHorizontalSpacing(2);
    grid_->setVerticalSpacing(5);
    grid_->setColumnMinimumWidth(Label, 110);
    grid_->setColumnStretch(Control, 1);
    grid_->setColumnMinimumWidth(Reset, 22);
    grid_->setColumnMinimumWidth(Keyframing, 18);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(heading);
    column->addWidget(body);

    const auto unfold = [heading, body](bool shown) {
        heading->setIcon(icon(shown ? "arrow-down" : "arrow-right", &Theme::dimText));
        body->setHidden(!shown);
    };
    unfold(chosenFolds().contains(title) ? chosenFolds()[title] : open);
    connect(heading, &QToolButton::clicked, this,
            [title, body, unfold] { unfold(chosenFolds()[title] = body->isHidden()); });
}

FormSection::Row FormSection::addRow(const QString& text, const QString& help, QWidget* control) {
    QLabel* label = plainLabel(text, "dim");
    label->setToolTip(plainToolTip(help));
    control->setToolTip(plainToolTip(help));
    const int row = grid_->rowCount();
    grid_->addWidget(label, row, Label);
    grid_->addWidget(control, row, Control);
    return {label, control};
}

void FormSection::addWideRow(QWidget* control) {
    grid_->addWidget(control, grid_->rowCount(), Label, 1, Keyframing);
}

void FormSection::setResetButton(QWidget* button) {
    grid_->addWidget(button, grid_->rowCount() - 1, Reset);
}

void FormSection::setKeyButton(QWidget* button) {
    grid_->addWidget(button, grid_->rowCount() - 1, Keyframing);
}

}  // namespace formwright
