#pragma once

#include <QFrame>

#include "widgets/actions/action_registry.h"

class QLineEdit;
class QTreeWidget;

namespace formwright {

/// Finds and runs any action by a few letters of its name or its menu.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(const ActionRegistry& actions, QWidget* parent);

    void open();

private:
    void search(const QString& query);
    void runCurrent();

    const ActionRegistry& actions_;
    QTreeWidget* results_;
    QLineEdit* query_;
};

}  // namespace formwright
