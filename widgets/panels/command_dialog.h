#pragma once

#include <QDialog>

#include "widgets/interaction/editor.h"

class QLabel;
class QPushButton;

namespace formwright {

/// The command's label as an undo step shows it.
QString stepName(const PointCommand& command);

/// Asks for a command's options, and shows its result in the viewport as they change. It deletes
/// itself when it closes.
class CommandDialog : public QDialog {
    Q_OBJECT

public:
    CommandDialog(Editor& editor, const Kind& kind, const PointCommand& command, QWidget* parent);

    void done(int result) override;

signals:
    void optionsChanged();

private:
    QWidget* makeField(const Parameter& option);
    void preview();

    Editor& editor_;
    const Kind& kind_;
    const PointCommand& command_;
    Selection selection_;
    Values options_;
    std::unique_ptr<Transaction> transaction_;
    QLabel* problem_;
    QPushButton* accept_;
};

}  // namespace formwright
