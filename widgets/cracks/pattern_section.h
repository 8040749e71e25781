#pragma once

#include "widgets/panels/form_section.h"
#include "widgets/panels/live_edit.h"

namespace formwright {

class PatternCanvas;
struct CrackPattern;

/// An object's crack pattern in the inspector: the canvas, its commands and the selected node.
class PatternSection : public FormSection {
public:
    PatternSection(Editor& editor, LiveEdit& edit);

    void refresh();

private:
    struct Property;
    static const std::vector<Property>& properties();

    QWidget* makeButtons();
    void addProperty(const Property& property);
    void addAngleReadout();

    Editor& editor_;
    LiveEdit& edit_;
    PatternCanvas* canvas_;
    std::vector<std::function<void(const CrackPattern&, std::optional<std::uint32_t>)>> refreshers_;
};

}  // namespace formwright
