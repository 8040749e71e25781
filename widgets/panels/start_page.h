#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace formwright {

/// What the window shows before there is a scene: ways to start, recent files and examples.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

signals:
    void newRequested();
    void openRequested();
    void fileChosen(const QString& path);

private:
    QLayout* makeHeader();
    QLayout* makeExamples();

    QVBoxLayout* recent_;
};

}  // namespace formwright
