#pragma once

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>

#include "widgets/style/icons.h"

namespace formwright {

/// A line that narrows a list down, and hands it the keys that go up and down.
class SearchLine : public QLineEdit {
public:
    explicit SearchLine(QWidget* list) : list_(list) {
        addAction(icon("search", &Theme::dimText), LeadingPosition);
        list->setFocusPolicy(Qt::NoFocus);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
            key == Qt::Key_PageDown) {
            QCoreApplication::sendEvent(list_, event);
            event->accept();
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

private:
    QWidget* list_;
};

}  // namespace formwright
