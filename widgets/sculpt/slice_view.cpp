#include "widgets/sculpt/slice_view.h"

#include "model/kinds/voxels/voxels_kind.h"

namespace formwright {

SliceView::SliceView(Editor& editor) : QObject(&editor), editor_(editor) {
    editor.setViewFilter([this](const Scene& scene) { return sliced(scene); });
    connect(&editor, &Editor::changed, this, [this] {
        // A paused editor never asks for the cut, so this would ask again without end.
        if (!editor_.settings().paused && wanted() != cut_) {
            editor_.evaluateAgain();
        }
    });
}

std::optional<SliceView::Cut> SliceView::wanted() const {
    const EditorSettings& settings = editor_.settings();
    if (settings.tool != ToolMode::Sculpt || !settings.sculpt.slice.shown) {
        return std::nullopt;
    }
    const ObjectId object = sculptedSource(editor_.scene(), editor_.selection().active());
    return object == ObjectId::None ? std::nullopt
                                    : std::optional(Cut{object, settings.sculpt.slice});
}

Scene SliceView::sliced(const Scene& scene) {
    const bool isSameCut = cut_ == wanted();
    cut_ = wanted();
    if (!cut_) {
        volumes_ = {};
        return scene;
    }
    const Object& object = scene.at(cut_->object);
    const Volume volume = voxelsIn(object)->volume;
    volumes_ = {volume, clipped(volume, cut_->slice.limits(), isSameCut ? &volumes_ : nullptr)};
    return scene.with(withVolume(object, volumes_.result));
}

}  // namespace formwright
