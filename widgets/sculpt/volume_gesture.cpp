#include "widgets/sculpt/volume_gesture.h"

#include "model/kinds/voxels/voxels_kind.h"
#include "widgets/tr.h"

namespace formwright {

VolumeGesture::VolumeGesture(const SculptPress& press, const QString& name)
    : press_(press),
      transaction_(press.editor.document().begin(name)),
      selection_(press.editor.selection()),
      object_(press.canvas.object),
      scene_(transaction_->start()) {
    if (object_ == ObjectId::None) {
        const Addition addition = addObject(scene_, voxelsObject(press.canvas.voxels));
        scene_ = addition.scene;
        object_ = addition.added[0];
        selection_ = {.objects = addition.added};
    }
}

void VolumeGesture::show(const std::function<Volume()>& make,
                         const std::optional<Volume>& selected) {
    try {
        const Volume volume = make();
        const bool isUnchanged = volume == press_.canvas.volume();
        transaction_->preview(isUnchanged ? transaction_->start()
                                          : scene_.with(withVolume(scene_.at(object_), volume)),
                              selected ? withVoxelsSelected(selection_, *selected) : selection_);
    } catch (const Error& error) {
        emit press_.editor.reported(asSentence(error.reason()));
    }
}

void drawBesidePointer(const QPointF& pixel, const QString& text, Overlay& overlay) {
    overlay.label(pixel + QPointF(16, 16), text, theme().text, withAlpha(theme().window, 0.92));
}

QString nameOf(BrushEffect effect) {
    const std::array names{tr("Add Voxels"), tr("Erase Voxels"), tr("Paint Voxels"),
                           tr("Smooth"),     tr("Flatten"),      tr("Roughen")};
    return names[static_cast<std::size_t>(effect)];
}

}  // namespace formwright
