#pragma once

#include "widgets/panels/form_section.h"
#include "widgets/panels/live_edit.h"

namespace formwright {

/// The inspector's rows for an object's control points: where the selected ones are, what its
/// kind lets the user set on them, and what follows them in a drag. It hides when it has none.
class PointsSection : public FormSection {
    Q_OBJECT

public:
    PointsSection(Editor& editor, LiveEdit& edit, const Object& object);

    void refresh();

private:
    void addPosition();
    void addProperty(const Kind& kind, const PointProperty& property);
    void addSoftRadius();
    void addMirrorAxis();

    /// `refresh` updates the row's control, and says whether the row is to be shown.
    void watch(const Row& row, std::function<bool()> refresh);

    Editor& editor_;
    LiveEdit& edit_;
    ObjectId id_;
    std::vector<std::pair<Row, std::function<bool()>>> rows_;
};

}  // namespace formwright
