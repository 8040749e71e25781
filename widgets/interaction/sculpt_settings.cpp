#include "widgets/interaction/sculpt_settings.h"

#include <map>

namespace formwright {

bool reshapes(BrushEffect effect) {
    return effect != BrushEffect::Add && effect != BrushEffect::Erase &&
           effect != BrushEffect::Paint;
}

CellBox Slice::limits() const {
    CellBox box = Brush().limits;
    if (shown) {
        box.max()[axis] = layer;
        box.min()[axis] = layerAlone ? layer : box.min()[axis];
    }
    return box;
}

bool SculptSettings::isSoft() const {
    return tool == SculptTool::Smooth || tool == SculptTool::Flatten || tool == SculptTool::Noise;
}

bool SculptSettings::usesMode() const {
    return !isSoft() && !selects() && tool != SculptTool::Pick;
}

bool SculptSettings::usesShape() const {
    return tool == SculptTool::Brush || tool == SculptTool::Line || isSoft();
}

bool SculptSettings::selects() const {
    return tool == SculptTool::SelectBox || tool == SculptTool::SelectMaterial;
}

void SculptSettings::setSize(int size) {
    (isSoft() ? softSize : hardSize) = std::clamp(size, 1, maxBrushSize);
}

Brush SculptSettings::brush() const {
    static const std::map<SculptTool, BrushEffect> softEffects{
        {SculptTool::Smooth, BrushEffect::Smooth},
        {SculptTool::Flatten, BrushEffect::Flatten},
        {SculptTool::Noise, BrushEffect::Noise}};
    return {.effect = isSoft() ? softEffects.at(tool) : mode,
            .shape = shape,
            .size = usesShape() ? size() : 1,
            .material = material,
            .strength = strength,
            .mirror = mirror,
            .limits = slice.limits()};
}

}  // namespace formwright
