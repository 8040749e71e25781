#pragma once

#include <QDialog>

#include "model/document/point_editing.h"
#include "widgets/interaction/editor.h"

class QLabel;
class QPushButton;

namespace formwright {

/// An edit that asks for options first.
struct LiveCommand {
    QString id;  ///< Its last options are remembered under this.
    QString name;
    std::vector<Parameter> options{};

    /// Throws an Error that says why it cannot be done.
    std::function<Outcome(const Outcome& start, const Values& options, Context& context)> run{};

    bool isSlow = false;  ///< It runs in the background.
};

/// Asks for a command's options, and shows its result in the viewport as they change. It deletes
/// itself when it closes.
class CommandDialog : public QDialog {
    Q_OBJECT

public:
    CommandDialog(Editor& editor, LiveCommand command, QWidget* parent);

    void done(int result) override;

    bool isBusy() const { return jobs_.isBusy(); }

signals:
    void optionsChanged();

private:
    QWidget* makeField(const Parameter& option);
    void preview();
    void showOutcome(const Outcome& outcome, const QString& problem);

    const LiveCommand command_;
    Values options_;
    std::unique_ptr<Transaction> transaction_;
    const Outcome start_;
    QLabel* problem_;
    QPushButton* accept_;
    bool acceptsWhenReady_ = false;
    JobQueue jobs_;
};

}  // namespace formwright
