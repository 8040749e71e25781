#pragma once

#include <QScrollArea>
#include <QTimer>

#include "widgets/interaction/editor.h"

class QLabel;

namespace formwright {

class ObjectForm;

/// Shows the form of the active object. A new form is made, filled in and shown in an event each,
/// so that input is not kept waiting. Until the last, the picture of the old one stays.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Editor& editor, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {350, 480}; }

    /// False while a form is on its way.
    bool isReady() const { return !stepper_.isActive(); }

private:
    void refresh();
    void dropForm();
    void takeNextStep();

    Editor& editor_;
    QLabel* hint_;
    ObjectForm* form_ = nullptr;
    QTimer stepper_;
    bool isFilledIn_ = false;

    /// The next form starts as far down as the last, if it is of the same kind.
    std::string lastKind_;
    int lastScroll_ = 0;
};

}  // namespace formwright
