#include "widgets/window/entry_picker.h"

#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

#include "model/words.h"
#include "widgets/fields/search_line.h"

namespace formwright {

EntryPicker::EntryPicker(std::vector<std::string> entries)
    : entries_(std::move(entries)), list_(new QListWidget), query_(new SearchLine(list_)) {
    query_->setObjectName("search");
    query_->setAccessibleName(tr("Search"));
    query_->setPlaceholderText(tr("Search %1 entries").arg(entries_.size()));
    list_->setAccessibleName(tr("Entries"));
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
