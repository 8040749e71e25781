#include "widgets/panels/notice_bar.h"

#include <QBoxLayout>
#include <QPushButton>

#include "widgets/fields/labels.h"
#include "widgets/style/icons.h"

namespace formwright {
namespace {

constexpr std::size_t mostRows = 3;

std::pair<QString, QColor Theme::*> lookOf(Notice::Level level) {
    switch (level) {
    case Notice::Level::Error:
        return {"error", &Theme::error};
    case Notice::Level::Warning:
        return {"warning", &Theme::warning};
    case Notice::Level::Information:
        break;
    }
    return {"information", &Theme::cage};
}

}  // namespace

NoticeBar::NoticeBar(Editor& editor, QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&editor, &Editor::noticed, this, &NoticeBar::add);
    connect(&editor.document(), &Document::changed, this, [this, &editor](Document::Changes what) {
        if (!(what & Document::FileChanged)) {
            return;
        }
        // While work is unsaved, the reason why a save failed must stay.
        const bool keepsErrors = !(what & Document::Replaced) && editor.document().isModified();
        for (const Row& row : std::vector(rows_)) {
            if (!row.asks && !(row.isError && keepsErrors)) {
                remove(row.widget);
            }
        }
    });
}

QStringList NoticeBar::texts() const {
    QStringList texts;
    std::ranges::transform(rows_, std::back_inserter(texts), &Row::text);
    return texts;
}

void NoticeBar::add(const Notice& notice) {
    if (const auto same = std::ranges::find(rows_, notice.text, &Row::text);
        same != rows_.end() && !same->asks) {
        remove(same->widget);
    }
    const auto [name, colour] = lookOf(notice.level);
    auto* frame = new QFrame;
    frame->setProperty("level", name);
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(10, 6, 6, 6);
    auto* symbol = new QLabel;
    symbol->setPixmap(icon(name, colour).pixmap({18, 18}, devicePixelRatio()));
    row->addWidget(symbol);
    QLabel* text = plainLabel(notice.text);
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(text, 1);
    for (const Notice::Choice& choice : notice.choices) {
        auto* button = new QPushButton(choice.text);
        button->setProperty("role", &choice == &notice.choices.front() ? "primary" : "");
        connect(button, &QPushButton::clicked, this, [this, frame, run = choice.run] {
            remove(frame);
            run();
        });
        row->addWidget(button);
    }
    QToolButton* close = compactButton("close", tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, frame] { remove(frame); });
    row->addWidget(close);
    layout()->addWidget(frame);
    rows_.push_back({frame, notice.text, !notice.choices.empty() && !notice.isAboutFile,
                     notice.level == Notice::Level::Error});
    trim(mostRows);
}

void NoticeBar::remove(QWidget* widget) {
    std::erase_if(rows_, [widget](const Row& row) { return row.widget == widget; });
    widget->hide();
    widget->deleteLater();
}

void NoticeBar::trim(std::size_t kept) {
    while (static_cast<std::size_t>(std::ranges::count(rows_, false, &Row::asks)) > kept) {
        remove(std::ranges::find(rows_, false, &Row::asks)->widget);
    }
}

}  // namespace formwright
