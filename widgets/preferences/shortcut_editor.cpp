#include "widgets/preferences/shortcut_editor.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "widgets/fields/labels.h"
#include "widgets/preferences/shortcuts.h"

namespace formwright {
namespace {

enum Column { Command, Menu, Keys };

/// Ends with the first key, where Qt's waits a second for more.
class KeyField : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->keyCombination() == QKeyCombination(Qt::Key_Escape)) {
            focusPreviousChild();
            return;
        }
        QKeySequenceEdit::keyPressEvent(event);
        if (const QKeySequence typed = keySequence(); !typed.isEmpty()) {
            setKeySequence(typed);
            emit editingFinished();
            clear();
        }
    }
};

QPushButton* addButton(QLayout* row, const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    row->addWidget(button);
    return button;
}

}  // namespace

ShortcutEditor::ShortcutEditor(ActionRegistry& actions, QWidget* parent)
    : QWidget(parent),
      actions_(actions),
      list_(new QTreeWidget),
      keys_(new KeyField),
      controls_(new QWidget),
      clash_(plainLabel({}, "warning")) {
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Find a command or a key"));
    search->setAccessibleName(search->placeholderText());
    connect(search, &QLineEdit::textChanged, this, &ShortcutEditor::filter);

    list_->setAccessibleName(tr("Shortcuts"));
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    list_->setRootIsDecorated(false);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (int index = 0; const Action& action : actions.all()) {
        if (action.overrides.isEmpty()) {
            auto* row = new QTreeWidgetItem(list_, {action.plainText(), action.menuText()});
            row->setData(Command, Qt::UserRole, index);
        }
        ++index;
    }
    connect(list_, &QTreeWidget::currentItemChanged, this, &ShortcutEditor::refresh);

    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(list_, 1);
    column->addLayout(makeButtons());
    auto* warning = new QHBoxLayout;
    column->addLayout(warning);
    clash_->setWordWrap(true);
    clash_->setMargin(7);
    warning->addWidget(clash_, 1);
    take_ = addButton(warning, "take", tr("Take It Over"));
    connect(take_, &QPushButton::clicked, this, [this] { assign(proposed_); });
    list_->setCurrentItem(list_->topLevelItem(0));
}

QLayout* ShortcutEditor::makeButtons() {
    keys_->setAccessibleName(tr("New keys"));
    keys_->findChild<QLineEdit*>()->setAccessibleName(tr("New keys"));
    connect(keys_, &QKeySequenceEdit::editingFinished, this, [this] {
        if (!keys_->keySequence().isEmpty()) {
            propose({keys_->keySequence()});
        }
    });
    auto* own = new QHBoxLayout(controls_);
    own->setContentsMargins(0, 0, 0, 0);
    own->addWidget(plainLabel(tr("New keys"), "dim"));
    own->addWidget(keys_, 1);
    connect(addButton(own, "clear", tr("No Keys")), &QPushButton::clicked, this,
            [this] { assign({}); });
    connect(addButton(own, "reset", tr("Usual Keys")), &QPushButton::clicked, this,
            [this] { propose(chosen()->usualShortcuts()); });

    auto* row = new QHBoxLayout;
    row->addWidget(controls_, 1);
    connect(addButton(row, "resetAll", tr("Reset All")), &QPushButton::clicked, this, [this] {
        resetShortcuts(actions_);
        refresh();
    });
    return row;
}

void ShortcutEditor::filter(const QString& words) {
    QTreeWidgetItem* first = nullptr;
    for (QTreeWidgetItemIterator row(list_); *row; ++row) {
        const QString text =
            (*row)->text(Command) + u' ' + (*row)->text(Menu) + u' ' + (*row)->text(Keys);
        (*row)->setHidden(!std::ranges::all_of(words.split(u' '), [&text](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        }));
        first = first || (*row)->isHidden() ? first : *row;
    }
    list_->setCurrentItem(first);
}

const Action* ShortcutEditor::chosen() const {
    const QTreeWidgetItem* row = list_->currentItem();
    return row ? &actions_.all()[row->data(Command, Qt::UserRole).toInt()] : nullptr;
}

void ShortcutEditor::propose(const QList<QKeySequence>& keys) {
    for (const QKeySequence& key : keys) {
        const QString objection = objectionTo(actions_, key);
        const Action* owner = actions_.ownerOf(key);
        if (!objection.isEmpty() || (owner && owner != chosen())) {
            proposed_ = keys;
            clash_->setText(objection.isEmpty() ? tr("%1 belongs to “%2”.")
                                                      .arg(key.toString(QKeySequence::NativeText),
                                                           owner->plainText())
                                                : objection);
            clash_->show();
            take_->setVisible(objection.isEmpty());
            return;
        }
    }
    assign(keys);
}

void ShortcutEditor::assign(const QList<QKeySequence>& keys) {
    chooseShortcuts(actions_, chosen()->id, keys);
    refresh();
}

void ShortcutEditor::refresh() {
    for (QTreeWidgetItemIterator row(list_); *row; ++row) {
        const Action& action = actions_.all()[(*row)->data(Command, Qt::UserRole).toInt()];
        QFont font = list_->font();
        font.setBold(action.shortcuts() != action.usualShortcuts());
        (*row)->setFont(Keys, font);
        (*row)->setText(Keys,
                        QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText));
    }
    controls_->setEnabled(chosen() != nullptr);
    clash_->hide();
    take_->hide();
}

}  // namespace formwright
