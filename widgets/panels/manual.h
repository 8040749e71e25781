#pragma once

#include <QDialog>
#include <QUrl>

class QListWidget;
class QTextBrowser;

namespace formwright {

/// Shows the pages of docs/, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Such as "cracks.md#fracture". Returns false if there is no such page or heading.
    bool showPage(const QString& link);

    const QString& page() const { return page_; }

private:
    void listPages();
    bool scrollTo(const QString& anchor);
    void search(const QString& words);

    QListWidget* pages_;
    QTextBrowser* text_;
    QString page_;
};

}  // namespace formwright
