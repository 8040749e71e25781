#pragma once

#include <QStatusBar>
#include <QTimer>

#include "widgets/interaction/editor.h"

class QLabel;
class QProgressBar;
class QToolButton;

namespace formwright {

/// The tool's keys, the size of the scene, and the progress of long work.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Editor& editor, QWidget* parent = nullptr);

    void setHint(const QString& hint);

private:
    void refresh();

    Editor& editor_;
    QString hint_;
    QTimer reportTimer_;
    QLabel* left_;
    QLabel* activity_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QLabel* figures_;
    QToolButton* resume_;
};

}  // namespace formwright
