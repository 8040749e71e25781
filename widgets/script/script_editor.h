#pragma once

#include <QPlainTextEdit>

#include "widgets/interaction/script_reports.h"

class QCompleter;

namespace formwright {

/// Edits a script, with colours, line numbers, faults marked in place, and completion. It keeps
/// no history, and leaves the keys for undo to the window.
class ScriptEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ScriptEditor(ScriptReports& reports, QWidget* parent = nullptr);

    /// Shows a text that comes from outside. Only what differs is replaced, so the view stays.
    void display(const std::string& text, const ScriptLanguage& language);

    const std::string& text() const { return text_; }
    const ScriptReport& report() const { return *report_; }

    /// One more error, which only running the script has shown.
    void setFailure(const std::optional<Outline::Fault>& failure);

    void goTo(TextSpan span);

    /// The same, without taking the keyboard.
    void reveal(TextSpan span);

signals:
    /// `continues` is set if it goes on from the last edit, as the letters of a line do.
    void edited(bool continues);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void onTextChanged();
    void examine();
    void colour();
    void markFaults();
    void paintGutter();
    void placeGutter();
    void offerCompletions(bool isAskedFor);
    void complete(const QString& word);
    QTextCursor cursorOver(TextSpan span) const;
    std::vector<std::pair<Outline::Fault, QColor>> faults() const;

    ScriptReports& reports_;
    const ScriptLanguage* language_ = nullptr;
    std::string text_;
    std::vector<int> positions_;  ///< In the document, of each byte of the text and of its end.
    std::shared_ptr<const ScriptReport> report_ = std::make_shared<const ScriptReport>();
    std::optional<Outline::Fault> failure_;
    QWidget* gutter_;
    QCompleter* completer_;
    bool isDisplaying_ = false;

    /// Where the last edit left the cursor, and by how much it changed the length.
    std::pair<int, int> lastEdit_{};
};

}  // namespace formwright
