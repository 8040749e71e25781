#include "widgets/preferences/preferences_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

#include "widgets/fields/field.h"
#include "widgets/fields/labels.h"
#include "widgets/fields/typing.h"
#include "widgets/preferences/shortcut_editor.h"
#include "widgets/tr.h"

namespace formwright {

PreferencesDialog::PreferencesDialog(Preferences& preferences, ActionRegistry& actions,
                                     QWidget* parent)
    : QDialog(parent), preferences_(preferences) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Preferences"));
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(windowTitle());
    tabs->addTab(makeGeneralPage(), tr("General"));
    tabs->addTab(new ShortcutEditor(actions), tr("Shortcuts"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);  // Enter ends a number.
    resize(720, 560);
}

void PreferencesDialog::done(int result) {
    finishTyping();
    QDialog::done(result);
}

QWidget* PreferencesDialog::makeGeneralPage() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(18, 18, 18, 6);
    form->setHorizontalSpacing(18);
    form->setVerticalSpacing(3);
    for (const Parameter& parameter : Preferences::parameters()) {
        Field* field = Field::make(parameter);
        field->setMaximumWidth(240);
        QLabel* help = plainLabel({}, "dim");
        help->setWordWrap(true);
        help->setContentsMargins(0, 0, 0, 12);
        form->addRow(plainLabel(translated(parameter.label)), field);
        form->addRow(QString(), help);
        const auto show = [this, field, help, &parameter] {
            field->display(preferences_.value(parameter.key));
            help->setText(parameter.key == "navigation" ? navigationHint(preferences_.navigation())
                                                        : translated(parameter.help));
        };
        show();
        connect(this, &PreferencesDialog::changed, field, show);
        connect(field, &Field::committed, this, [this, &parameter](const FieldEdit& edit) {
            preferences_.set(parameter.key, edit.value);
            emit changed();
        });
    }
    return page;
}

}  // namespace formwright
