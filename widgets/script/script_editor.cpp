#include "widgets/script/script_editor.h"

#include <QCompleter>
#include <QHeaderView>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QTextBlock>
#include <QToolTip>
#include <QTreeView>

#include "widgets/script/script_style.h"
#include "widgets/style/theme.h"
#include "widgets/tr.h"

namespace formwright {

namespace {

constexpr QKeyCombination completionKey = Qt::ControlModifier | Qt::Key_Space;

std::vector<int> positionsOf(std::string_view utf8) {
    std::vector<int> positions;
    positions.reserve(utf8.size() + 1);
    int next = 0;
    for (const char byte : utf8) {
        positions.push_back(next);
        const bool needsTwoUnits = (byte & 0xF8) == 0xF0;
        next += (byte & 0xC0) == 0x80 ? 0 : needsTwoUnits ? 2 : 1;
    }
    positions.push_back(next);
    return positions;
}

/// The name before the cursor, which may have dots.
QString wordBefore(const QTextCursor& cursor) {
    const QString line = cursor.block().text().left(cursor.positionInBlock());
    qsizetype start = line.size();
    while (start > 0 && (line[start - 1].isLetter() || line[start - 1] == u'_' ||
                         (line[start - 1] == u'.' && start > 1 && line[start - 2].isLetter()))) {
        --start;
    }
    return line.mid(start);
}

}  // namespace

ScriptEditor::ScriptEditor(ScriptReports& reports, QWidget* parent)
    : QPlainTextEdit(parent),
      reports_(reports),
      gutter_(new QWidget(this)),
      completer_(new QCompleter(this)) {
    setObjectName("script text");
    setAccessibleName(tr("Script"));
    setFont(scriptFont());
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    gutter_->installEventFilter(this);

    auto* list = new QTreeView;
    list->setObjectName("completions");
    list->setAccessibleName(tr("Completions"));
    list->setRootIsDecorated(false);
    list->header()->hide();
    completer_->setModel(new QStandardItemModel(completer_));
    completer_->setPopup(list);
    completer_->setWidget(this);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            &ScriptEditor::complete);
    connect(this, &QPlainTextEdit::textChanged, this, &ScriptEditor::onTextChanged);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &ScriptEditor::placeGutter);
}

void ScriptEditor::display(const std::string& text, const ScriptLanguage& language) {
    const QScopedValueRollback quiet(isDisplaying_, true);
    language_ = &language;
    lastEdit_ = {};
    const QString old = toPlainText();
    const QString fresh = toQString(text).remove(u'\r');
    const auto same = std::ranges::mismatch(old, fresh).in1 - old.begin();
    const auto sameAtEnd =
        std::mismatch(old.rbegin(), old.rend() - same, fresh.rbegin(), fresh.rend() - same).first -
        old.rbegin();
    if (old != fresh) {
        QTextCursor cursor(document());
        cursor.setPosition(static_cast<int>(same));
        cursor.setPosition(static_cast<int>(old.size() - sameAtEnd), QTextCursor::KeepAnchor);
        cursor.insertText(fresh.sliced(same, fresh.size() - sameAtEnd - same));
        if (hasFocus()) {
            setTextCursor(cursor);
        }
    }
    examine();
}

void ScriptEditor::onTextChanged() {
    if (isDisplaying_ || !language_ || toPlainText().toStdString() == text_) {
        return;
    }
    const int growth = document()->characterCount() - 1 - positions_.back();
    const int position = textCursor().position();
    const auto [lastPosition, lastGrowth] = std::exchange(lastEdit_, {position, growth});
    const bool isAdjacent =
        position == lastPosition + growth || (growth < 0 && position == lastPosition);
    const bool startsLine = growth > 0 && textCursor().atBlockStart();
    failure_.reset();
    examine();
    emit edited(std::abs(growth) == 1 && growth == lastGrowth && isAdjacent && !startsLine);
}

void ScriptEditor::examine() {
    text_ = toPlainText().toStdString();
    positions_ = positionsOf(text_);
    report_ = reports_.on(text_, *language_);
    colour();
    markFaults();
}

QTextCursor ScriptEditor::cursorOver(TextSpan span) const {
    QTextCursor cursor(document());
    cursor.setPosition(positions_[std::min(span.start, text_.size())]);
    cursor.setPosition(positions_[std::min(span.end, text_.size())], QTextCursor::KeepAnchor);
    return cursor;
}

void ScriptEditor::colour() {
    std::vector<QList<QTextLayout::FormatRange>> ranges(blockCount());
    for (const auto& [span, role] : report_->outline.tokens) {
        const int start = positions_[span.start];
        const int end = positions_[span.end];
        QTextCharFormat format;
        format.setForeground(colourOf(role));
        for (QTextBlock block = document()->findBlock(start);
             block.isValid() && block.position() < end; block = block.next()) {
            const int from = std::max(start, block.position());
            ranges[block.blockNumber()].append({from - block.position(), end - from, format});
        }
    }
    const QScopedValueRollback quiet(isDisplaying_, true);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.layout()->formats() != ranges[block.blockNumber()]) {
            block.layout()->setFormats(ranges[block.blockNumber()]);
            document()->markContentsDirty(block.position(), block.length());
        }
    }
}

std::vector<std::pair<Outline::Fault, QColor>> ScriptEditor::faults() const {
    std::vector<std::pair<Outline::Fault, QColor>> all;
    all.reserve(report_->outline.errors.size() + report_->outline.warnings.size() + 1);
    for (const Outline::Fault& fault : report_->outline.errors) {
        all.emplace_back(fault, theme().error);
    }
    if (failure_ && all.empty()) {
        all.emplace_back(*failure_, theme().error);
    }
    for (const Outline::Fault& fault : report_->outline.warnings) {
        all.emplace_back(fault, theme().warning);
    }
    return all;
}

void ScriptEditor::setFailure(const std::optional<Outline::Fault>& failure) {
    if (failure || failure_) {
        failure_ = failure;
        markFaults();
    }
}

void ScriptEditor::markFaults() {
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto& [fault, colour] : faults()) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colour);
        format.setBackground(withAlpha(colour, 0.25));
        format.setToolTip(asSentence(fault.reason));
        marks.append({cursorOver(fault.span), format});
    }
    setExtraSelections(marks);
    gutter_->update();
}

void ScriptEditor::reveal(TextSpan span) {
    setTextCursor(cursorOver(span));
    centerCursor();
}

void ScriptEditor::goTo(TextSpan span) {
    setTextCursor(cursorOver(span));
    setFocus();
}

void ScriptEditor::placeGutter() {
    const auto digits = std::max<qsizetype>(2, QString::number(blockCount()).size());
    const int width = 14 + static_cast<int>(digits) * fontMetrics().horizontalAdvance(u'0');
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
}

void ScriptEditor::paintGutter() {
    std::map<int, QColor> marked;
    for (const QTextEdit::ExtraSelection& mark : extraSelections()) {
        marked.try_emplace(document()->findBlock(mark.cursor.selectionStart()).blockNumber(),
                           mark.format.underlineColor());
    }
    QPainter painter(gutter_);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height()) {
            break;
        }
        const int number = block.blockNumber();
        painter.setPen(marked.contains(number) ? marked[number] : withAlpha(theme().dimText, 0.7));
        painter.drawText(QRectF(0, top, gutter_->width() - 6, fontMetrics().height()),
                         Qt::AlignRight, QString::number(number + 1));
    }
}

void ScriptEditor::offerCompletions(bool isAskedFor) {
    const QString prefix = wordBefore(textCursor());
    auto* model = static_cast<QStandardItemModel*>(completer_->model());
    model->clear();
    for (const auto& [word, help] : report_->outline.completions) {
        if (toQString(word).startsWith(prefix) && toQString(word) != prefix &&
            (isAskedFor || prefix.size() >= 3)) {
            model->appendRow(
                {new QStandardItem(toQString(word)), new QStandardItem(translated(help))});
            model->item(model->rowCount() - 1)->setFont(font());
            model->item(model->rowCount() - 1, 1)->setForeground(theme().dimText);
        }
    }
    auto* list = static_cast<QTreeView*>(completer_->popup());
    if (model->rowCount() == 0) {
        return list->hide();
    }
    completer_->setCompletionPrefix({});
    list->setColumnWidth(0, 140);
    const QRect cursor = cursorRect().translated(viewport()->pos());
    completer_->complete({cursor.topLeft(), QSize(500, cursor.height())});
    list->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void ScriptEditor::complete(const QString& word) {
    insertPlainText(word.mid(wordBefore(textCursor()).size()));
}

void ScriptEditor::keyPressEvent(QKeyEvent* event) {
    const bool isOffering = completer_->popup()->isVisible();
    const std::array listKeys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape};
    if (isOffering && std::ranges::count(listKeys, event->key()) > 0) {
        return event->ignore();
    }
    if (event->keyCombination() == completionKey) {
        return offerCompletions(true);
    }
    QPlainTextEdit::keyPressEvent(event);
    if (!event->text().isEmpty() && event->text().front().isLetter()) {
        offerCompletions(isOffering);
    } else if (!event->text().isEmpty()) {
        completer_->popup()->hide();
    }
}

bool ScriptEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            return true;
        }
        if (key->keyCombination() == completionKey) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::StyleChange && language_) {
        colour();
        markFaults();
    }
    return QPlainTextEdit::event(event);
}

bool ScriptEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

bool ScriptEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int position = cursorForPosition(help->pos()).position();
    QStringList reasons;
    for (const QTextEdit::ExtraSelection& mark : extraSelections()) {
        if (position >= mark.cursor.selectionStart() && position <= mark.cursor.selectionEnd()) {
            reasons += mark.format.toolTip();
        }
    }
    QToolTip::showText(help->globalPos(),
                       reasons.isEmpty() ? QString() : plainToolTip(reasons.join(u'\n')), this);
    return true;
}

void ScriptEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void ScriptEditor::insertFromMimeData(const QMimeData* source) {
    if (language_) {
        insertPlainText(toQString(language_->adopt(source->text().toStdString())));
    }
}

}  // namespace formwright
