#include "widgets/panels/command_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

#include "widgets/fields/field.h"
#include "widgets/fields/labels.h"
#include "widgets/fields/typing.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// The options that each command was last run with.
std::map<QString, Values>& lastOptions() {
    static std::map<QString, Values> options;
    return options;
}

}  // namespace

CommandDialog::CommandDialog(Editor& editor, LiveCommand command, QWidget* parent)
    : QDialog(parent),
      command_(std::move(command)),
      options_(defaultValues(command_.options).with(lastOptions()[command_.id])),
      transaction_(editor.document().begin(command_.name)),
      start_{transaction_->start(), editor.selection()},
      problem_(plainLabel({}, "error")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(command_.name);
    setMinimumWidth(320);
    auto* form = new QFormLayout(this);
    for (const Parameter& option : command_.options) {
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
    connect(&jobs_, &JobQueue::changed, this, [this] {
        setCursor(jobs_.isBusy() ? Qt::BusyCursor : Qt::ArrowCursor);
        if (!jobs_.isBusy() && std::exchange(acceptsWhenReady_, false)) {
            accept();
        }
    });
    problem_->hide();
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
    const auto work = [this, options = options_](Context& context) -> JobQueue::Finish {
        return
            [this, outcome = command_.run(start_, options, context)] { showOutcome(outcome, {}); };
    };
    const auto fail = [this](const Message& reason) { showOutcome(start_, asSentence(reason)); };
    emit optionsChanged();
    if (command_.isSlow) {
        jobs_.cancel();
        jobs_.add({{}, work, fail});
        return;
    }
    try {
        Context context;
        work(context)();
    } catch (const Error& error) {
        fail(error.reason());
    }
}

void CommandDialog::showOutcome(const Outcome& outcome, const QString& problem) {
    transaction_->preview(outcome.scene, outcome.selection);
    problem_->setText(problem);
    problem_->setHidden(problem.isEmpty());
    accept_->setEnabled(problem.isEmpty());
}

void CommandDialog::done(int result) {
    if (result == Accepted) {
        finishTyping();
        acceptsWhenReady_ = jobs_.isBusy();
        if (acceptsWhenReady_ || !accept_->isEnabled()) {
            return;
        }
        lastOptions()[command_.id] = options_;
    } else {
        acceptsWhenReady_ = false;
        jobs_.cancel();
        transaction_->preview(start_.scene, start_.selection);
    }
    transaction_->commit();  // With nothing changed it leaves no step.
    QDialog::done(result);
}

}  // namespace formwright
