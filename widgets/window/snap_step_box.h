#pragma once

#include "widgets/fields/drop_down.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// The toolbar's choice of the snap step, and with it of a grid of tens or of twos.
class SnapStepBox : public DropDown {
public:
    explicit SnapStepBox(Editor& editor);

private:
    void addHeading(const QString& text);
    void addStep(const QString& text, double step, bool binary);
    void showSetting();

    Editor& editor_;
    int listedCount_ = 0;  ///< One more item follows these, for a step that is not among them.
};

}  // namespace formwright
