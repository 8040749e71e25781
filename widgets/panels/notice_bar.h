#pragma once

#include <QWidget>

#include "widgets/interaction/editor.h"

namespace formwright {

/// Messages above the viewport. They stay until they are closed, and never block the window.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(Editor& editor, QWidget* parent = nullptr);

    /// Those on show, oldest first.
    QStringList texts() const;

private:
    struct Row {
        QWidget* widget;
        QString text;
        bool asks;
        bool isError;
    };

    void add(const Notice& notice);
    void remove(QWidget* widget);

    /// Keeps the notices that ask something, and the newest few of the rest.
    void trim(std::size_t kept);

    std::vector<Row> rows_;
};

}  // namespace formwright
