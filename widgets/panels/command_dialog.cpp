#include "widgets/panels/command_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

#include "model/document/point_editing.h"
#include "widgets/fields/field.h"
#include "widgets/fields/labels.h"
#include "widgets/fields/typing.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// The options that each command was last run with.
std::map<const PointCommand*, Values>& lastOptions() {
    static std::map<const PointCommand*, Values> options;
    return options;
}

}  // namespace

QString stepName(const PointCommand& command) {
    return translated(command.label).remove(u'&').remove(u'…');
}

CommandDialog::CommandDialog(Editor& editor, const Kind& kind, const PointCommand& command,
                             QWidget* parent)
    : QDialog(parent),
      editor_(editor),
      kind_(kind),
      command_(command),
      selection_(editor.selection()),
      options_(lastOptions().try_emplace(&command, defaultValues(command.options)).first->second),
      transaction_(editor.document().begin(stepName(command))),
      problem_(plainLabel({}, "error")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(stepName(command));
    setMinimumWidth(320);
    auto* form = new QFormLayout(this);
    for (const Parameter& option : command.options) {
        form->addRow(plainLabel(translated(option.label), "dim"), makeField(option));
    }
    problem_->setWordWrap(true);
    problem_->setMargin(7);
    form->addRow(problem_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    preview();

    // Over the inspector, so that it does not cover what it changes.
    adjustSize();
    move(parent->mapToGlobal(QPoint(parent->width() - width() - 16, parent->height() / 6)));
}

QWidget* CommandDialog::makeField(const Parameter& option) {
    Field* field = Field::make(option);
    field->setToolTip(plainToolTip(translated(option.help)));
    const auto change = [this, &option](const FieldEdit& edit) {
        Value value = edit.element ? options_.at(option.key) : edit.value;
        if (edit.element) {
            std::get<Vec3>(value)[*edit.element] = std::get<double>(edit.value);
        }
        options_.set(option.key, value);
        preview();
    };
    connect(field, &Field::previewed, this, change);
    connect(field, &Field::committed, this, change);
    connect(this, &CommandDialog::optionsChanged, field, [this, field, &option] {
        field->display(options_.at(option.key));
        field->setEnabled(!option.applies || option.applies(options_));
    });
    return field;
}

void CommandDialog::preview() {
    Outcome outcome{transaction_->start(), selection_};
    problem_->clear();
    try {
        outcome = runCommand(outcome, kind_, command_, options_);
    } catch (const Error& error) {
        problem_->setText(asSentence(error.reason()));
    }
    transaction_->preview(outcome.scene, outcome.selection);
    problem_->setHidden(problem_->text().isEmpty());
    accept_->setEnabled(problem_->text().isEmpty());
    emit optionsChanged();
}

void CommandDialog::done(int result) {
    if (result == Accepted) {
        finishTyping();
        if (!accept_->isEnabled()) {
            return;
        }
        lastOptions()[&command_] = options_;
    } else {
        transaction_->preview(transaction_->start(), selection_);
    }
    transaction_->commit();  // With nothing changed it leaves no step.
    QDialog::done(result);
}

}  // namespace formwright
