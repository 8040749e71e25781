#include "widgets/window/entry_picker.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

#include "model/words.h"
#include "widgets/style/icons.h"

namespace formwright {

EntryPicker::EntryPicker(std::vector<std::string> entries)
    : entries_(std::move(entries)), query_(new QLineEdit), list_(new QListWidget) {
    query_->setObjectName("search");
    query_->setAccessibleName(tr("Search"));
    query_->setPlaceholderText(tr("Search %1 entries").arg(entries_.size()));
    query_->addAction(icon("search", &Theme::dimText), QLineEdit::LeadingPosition);
    query_->installEventFilter(this);
    list_->setAccessibleName(tr("Entries"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setMinimumHeight(300);
    setFocusProxy(query_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 6);
    column->addWidget(query_);
    column->addWidget(list_);
    connect(query_, &QLineEdit::textChanged, this, &EntryPicker::search);
    connect(list_, &QListWidget::itemDoubleClicked, this, &EntryPicker::activated);
    list_->ensurePolished();  // Or its first rows are laid out without their padding.
    search({});
}

std::string EntryPicker::choice() const {
    const QListWidgetItem* item = list_->currentItem();
    return item ? entries_[item->data(Qt::UserRole).toInt()] : std::string();
}

bool EntryPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool browses = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
                         key == Qt::Key_PageDown;
    return browses && QCoreApplication::sendEvent(list_, event);
}

void EntryPicker::search(const QString& text) {
    list_->clear();
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const QString name = toQString(entries_[index]);
        if (name.contains(text.trimmed(), Qt::CaseInsensitive)) {
            (new QListWidgetItem(name, list_))->setData(Qt::UserRole, index);
        }
    }
    list_->setCurrentRow(0);
    emit choiceChanged(list_->count() > 0);
}

}  // namespace formwright
