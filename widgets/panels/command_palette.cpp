#include "widgets/panels/command_palette.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSet>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "widgets/fields/search_line.h"
#include "widgets/style/icons.h"

namespace formwright {
namespace {

QString withoutAccents(const QString& text) {
    return text.normalized(QString::NormalizationForm_D).removeIf([](QChar letter) {
        return letter.isMark();
    });
}

/// Lower is better. Nothing unless every word of the query is in the action's name or its menu.
std::optional<int> rank(const Action& action, const QString& query) {
    const QString name = withoutAccents(action.plainText());
    int rank = name.startsWith(withoutAccents(query).trimmed(), Qt::CaseInsensitive) ? 0 : 1;
    for (const QString& word : withoutAccents(query).split(u' ', Qt::SkipEmptyParts)) {
        if (!name.contains(word, Qt::CaseInsensitive)) {
            if (!withoutAccents(action.menuText()).contains(word, Qt::CaseInsensitive)) {
                return std::nullopt;
            }
            ++rank;
        }
    }
    return rank;
}

/// Qt's own fitting lays out every row, though most have the same few texts.
void fitColumn(QTreeWidget& list, int column) {
    constexpr int padding = 18;
    QSet<QString> texts;
    for (int row = 0; row < list.topLevelItemCount(); ++row) {
        texts.insert(list.topLevelItem(row)->text(column));
    }
    int widest = 0;
    for (const QString& text : std::as_const(texts)) {
        widest = std::max(widest, list.fontMetrics().horizontalAdvance(text));
    }
    list.setColumnWidth(column, widest + padding);
}

}  // namespace

CommandPalette::CommandPalette(const ActionRegistry& actions, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      actions_(actions),
      results_(new QTreeWidget),
      query_(new SearchLine(results_)) {
    setObjectName("commandPalette");
    query_->setPlaceholderText(tr("Type a command"));
    results_->setColumnCount(3);
    results_->setHeaderHidden(true);
    results_->setRootIsDecorated(false);
    results_->header()->setStretchLastSection(false);
    results_->setUniformRowHeights(true);
    results_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(query_);
    column->addWidget(results_);
    connect(query_, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(query_, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(results_, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
}

void CommandPalette::open() {
    if (query_->text().isEmpty()) {
        search({});
    } else {
        query_->clear();
    }
    resize(540, 380);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 84)));
    show();
    query_->setFocus();
}

void CommandPalette::search(const QString& query) {
    std::multimap<int, const Action*> found;
    for (const Action& action : actions_.all()) {
        if (const auto place = rank(action, query); place && actions_.at(action.id)->isEnabled()) {
            found.emplace(*place, &action);
        }
    }
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    results_->clear();
    for (const auto& [place, action] : found) {
        auto* item = new QTreeWidgetItem(
            results_, {action->plainText(), action->menuText(), "   " + action->shortcutText()});
        item->setIcon(0, action->icon.isEmpty() ? QIcon(blank) : icon(action->icon));
        item->setData(0, Qt::UserRole, action->id);
        item->setForeground(1, theme().dimText);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    fitColumn(*results_, 1);
    fitColumn(*results_, 2);
    results_->setCurrentItem(results_->topLevelItem(0));
}

void CommandPalette::runCurrent() {
    if (const QTreeWidgetItem* item = results_->currentItem()) {
        hide();
        QMetaObject::invokeMethod(actions_.at(item->data(0, Qt::UserRole).toString()),
                                  &QAction::trigger, Qt::QueuedConnection);
    }
}

}  // namespace formwright
