#pragma once

#include <QWidget>
#include <string>
#include <vector>

class QLineEdit;
class QListWidget;

namespace formwright {

/// The entries of a file, such as the maps of an archive, in a list that typing narrows down.
class EntryPicker : public QWidget {
    Q_OBJECT

public:
    explicit EntryPicker(std::vector<std::string> entries);

    /// Empty while the search matches none.
    std::string choice() const;

signals:
    void choiceChanged(bool hasChoice);

    /// An entry was double-clicked.
    void activated();

private:
    void search(const QString& text);

    std::vector<std::string> entries_;
    QListWidget* list_;
    QLineEdit* query_;
};

}  // namespace formwright
