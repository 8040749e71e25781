#pragma once

#include <QScrollArea>

#include "widgets/interaction/editor.h"

class QLabel;

namespace formwright {

class ObjectForm;

/// Shows the form of the active object.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Editor& editor, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {350, 480}; }

private:
    void refresh();

    Editor& editor_;
    QLabel* hint_;
    ObjectForm* form_ = nullptr;
};

}  // namespace formwright
