#include "widgets/sculpt/canvas.h"

#include "model/kinds/voxels/voxels_kind.h"

namespace formwright {

Ray Canvas::rayAt(const View& view, const QPointF& pixel) const {
    const Ray ray = inSpaceOf(toWorld, view.rayAt(pixel));
    return {ray.origin, ray.direction.normalized()};
}

double Canvas::pixelsPerVoxel(const View& view, const Vec3& at) const {
    return toWorld.linear().colwise().norm().minCoeff() / view.metresPerPixel(toWorld * at);
}

ObjectId sculptedSource(const Scene& scene, ObjectId id) {
    const Object* object = scene.find(id);
    if (!object || voxelsIn(*object)) {
        return object ? id : ObjectId::None;
    }
    const Kind* kind = object->kind;
    const bool passesVoxelsOn = kind && kind->worksOnInput &&
                                kind->inputs[0].accepts == PayloadType::Voxels &&
                                object->inputs.contains(kind->inputs[0].key);
    return passesVoxelsOn ? sculptedSource(scene, object->base()) : ObjectId::None;
}

std::optional<Canvas> canvasIn(const Scene& scene, const Selection& selection, const Slice& slice) {
    const ObjectId id = sculptedSource(scene, selection.active());
    if (id == ObjectId::None || scene.isLocked(id)) {
        return std::nullopt;
    }
    const Voxels voxels = *voxelsIn(scene.at(id));
    const Affine seen = scene.worldTransform(selection.active());
    if (isSingular(seen)) {
        return std::nullopt;
    }
    return Canvas{id, voxels, seen * Eigen::Scaling(voxels.voxelSize), slice};
}

std::optional<Canvas> canvasIn(const Editor& editor) {
    return canvasIn(editor.scene(), editor.selection(), editor.settings().sculpt.slice);
}

Selection withVoxelsSelected(Selection selection, const Volume& mask) {
    selection.voxels = mask.empty() ? nullptr : std::make_shared<const Volume>(mask);
    return selection;
}

void adjustSculpting(Editor& editor, const std::function<void(SculptSettings&)>& change) {
    SculptSettings settings = editor.settings().sculpt;
    change(settings);
    editor.set(&EditorSettings::sculpt, settings);
}

}  // namespace formwright
