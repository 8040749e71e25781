#include "widgets/panels/manual.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

#include "widgets/style/theme.h"

namespace formwright {
namespace {

constexpr int textWidth = 720;

/// Empty if there is none.
QString textOfPage(const QString& path) {
    QFile file(":/manual/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression marks(R"([^\w -])");
    return heading.toLower().remove(marks).replace(u' ', u'-');
}

class PageView : public QTextBrowser {
protected:
    QVariant loadResource(int /*type*/, const QUrl& name) override {
        QImage image(":/manual/docs/" + name.path());
        const int width = static_cast<int>(std::min(image.width(), textWidth) * devicePixelRatio());
        image = image.isNull() ? image : image.scaledToWidth(width, Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }
};

void dressTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(theme().border);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

QTextBlockFormat spaced(const QTextBlock& block) {
    const auto isCode = [](const QTextBlock& line) {
        return line.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    QTextBlockFormat format = block.blockFormat();
    const bool endsCode = isCode(block) && !isCode(block.next());
    format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
    format.setBottomMargin(isCode(block) && !endsCode ? 0 : (block.textList() ? 4 : 10));
    format.setLeftMargin(isCode(block) ? 16 : 0);
    format.setNonBreakableLines(false);
    return format;
}

/// Qt sets Markdown tightly, with code in a size of its own and links in dark blue.
void dress(QTextDocument& document) {
    QTextCursor cursor(&document);
    dressTables(document);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        cursor.setPosition(block.position());
        if (!cursor.currentTable()) {
            cursor.setBlockFormat(spaced(block));
        }
        for (QTextLayout::FormatRange& run : block.textFormats()) {
            if (run.format.fontFixedPitch() || run.format.fontFamilies().isValid()) {
                run.format.clearProperty(QTextFormat::FontPointSize);
                run.format.setProperty(QTextFormat::FontPixelSize, 12);
            }
            if (run.format.isAnchor()) {
                run.format.setForeground(theme().cage);
            }
            cursor.setPosition(block.position() + run.start);
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(run.format);
        }
    }
}

}  // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), pages_(new QListWidget), text_(new PageView) {
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    auto* words = new QLineEdit;
    words->setPlaceholderText(tr("Search the manual"));
    words->setAccessibleName(words->placeholderText());
    connect(words, &QLineEdit::textChanged, this, &Manual::search);
    connect(words, &QLineEdit::returnPressed, this, [this, words] {
        if (!text_->find(words->text())) {
            text_->moveCursor(QTextCursor::Start);
            text_->find(words->text());
        }
    });
    connect(this, &QDialog::finished, words, &QLineEdit::clear);
    pages_->setAccessibleName(tr("Pages"));
    listPages();
    connect(pages_, &QListWidget::currentItemChanged, this,
            [this, words](const QListWidgetItem* item) {
                if (item && item->data(Qt::UserRole) != page_) {
                    showPage(item->data(Qt::UserRole).toString());
                    text_->find(words->text());
                }
            });
    text_->setAccessibleName(windowTitle());
    text_->setOpenLinks(false);
    connect(text_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showPage(link.toString()); });

    auto* grid = new QGridLayout(this);
    grid->addWidget(words, 0, 0);
    grid->addWidget(pages_, 1, 0);
    grid->addWidget(text_, 0, 1, 2, 1);
    grid->setColumnStretch(1, 1);
    words->setFixedWidth(210);
    pages_->setFixedWidth(210);
    resize(textWidth + 310, 720);
}

/// In the order of the README's table.
void Manual::listPages() {
    const QRegularExpression row(R"(\| \[(.+?)\]\(docs/(.+?)\))");
    for (const QRegularExpressionMatch& match : row.globalMatch(textOfPage("README.md"))) {
        auto* item = new QListWidgetItem(match.captured(1), pages_);
        item->setData(Qt::UserRole, match.captured(2));
        item->setSizeHint({0, 28});
    }
}

bool Manual::showPage(const QString& link) {
    const QString page = link.startsWith(u'#') ? page_ : link.section(u'#', 0, 0);
    const QString markdown = textOfPage("docs/" + page);
    if (markdown.isEmpty()) {
        return false;
    }
    page_ = page;
    auto* document = new QTextDocument(text_);  // It is laid out only once it is finished.
    document->setDefaultFont(font());
    document->setDocumentMargin(20);
    document->setMarkdown(markdown);
    dress(*document);
    const QPointer before = text_->document();
    text_->setDocument(document);
    delete before;
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(Qt::UserRole) == page) {
            pages_->setCurrentRow(row);
        }
    }
    show();
    raise();
    return !link.contains(u'#') || scrollTo(link.section(u'#', 1));
}

bool Manual::scrollTo(const QString& anchor) {
    const QTextDocument& document = *text_->document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            document.documentLayout()->blockBoundingRect(
                document.lastBlock());  // Lays all of it out.
            text_->verticalScrollBar()->setValue(
                static_cast<int>(document.documentLayout()->blockBoundingRect(block).top()) - 12);
            return true;
        }
    }
    return false;
}

/// Leaves in the list the pages that have the words, and shows one of those.
void Manual::search(const QString& words) {
    for (int row = 0; row < pages_->count(); ++row) {
        QListWidgetItem* item = pages_->item(row);
        const QString text = textOfPage("docs/" + item->data(Qt::UserRole).toString());
        item->setHidden(!text.contains(words, Qt::CaseInsensitive));
    }
    const bool hasThem = textOfPage("docs/" + page_).contains(words, Qt::CaseInsensitive);
    for (int row = 0; row < pages_->count() && !hasThem; ++row) {
        if (!pages_->item(row)->isHidden()) {
            showPage(pages_->item(row)->data(Qt::UserRole).toString());
            break;
        }
    }
    text_->moveCursor(QTextCursor::Start);
    text_->find(words);
}

}  // namespace formwright
