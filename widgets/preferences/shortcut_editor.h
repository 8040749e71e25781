#pragma once

#include <QWidget>

#include "widgets/actions/action_registry.h"

class QKeySequenceEdit;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace formwright {

/// Lists the actions, and changes the keys of the one that is chosen.
class ShortcutEditor : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutEditor(ActionRegistry& actions, QWidget* parent = nullptr);

private:
    QLayout* makeButtons();
    void filter(const QString& words);
    const Action* chosen() const;

    /// Keys that are in use are taken only once the user agrees.
    void propose(const QList<QKeySequence>& keys);
    void assign(const QList<QKeySequence>& keys);
    void refresh();

    ActionRegistry& actions_;
    QTreeWidget* list_;
    QKeySequenceEdit* keys_;
    QWidget* controls_;
    QLabel* clash_;
    QPushButton* take_;
    QList<QKeySequence> proposed_;
};

}  // namespace formwright
