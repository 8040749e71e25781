#pragma once

#include "geometry/voxels/palette.h"
#include "widgets/panels/form_section.h"
#include "widgets/panels/live_edit.h"

namespace formwright {

/// The palette of an object that holds voxels, and the settings of the brush's material.
class PaletteSection : public FormSection {
public:
    PaletteSection(Editor& editor, LiveEdit& edit, ObjectId object);

    void refresh();

private:
    struct Property;
    static const std::vector<Property>& properties();

    void addProperty(const Property& property);

    Editor& editor_;
    LiveEdit& edit_;
    ObjectId object_;
    std::vector<std::function<void(const VoxelMaterial&)>> refreshers_;
};

}  // namespace formwright
