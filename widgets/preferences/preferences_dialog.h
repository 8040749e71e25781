#pragma once

#include <QDialog>

#include "widgets/actions/action_registry.h"
#include "widgets/preferences/preferences.h"

namespace formwright {

/// Each change is stored at once. It deletes itself when it is closed.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Preferences& preferences, ActionRegistry& actions, QWidget* parent);

    void done(int result) override;

signals:
    void changed();

private:
    QWidget* makeGeneralPage();

    Preferences& preferences_;
};

}  // namespace formwright
