#pragma once

#include "widgets/sculpt/ghosts.h"
#include "widgets/sculpt/volume_gesture.h"

namespace formwright {

/// Sculpts the active object's voxels with whichever tool the settings name. If it has none, a
/// press chooses the volume under the pointer, or starts a new one on the ground.
class SculptingTool : public Tool {
public:
    explicit SculptingTool(Editor& editor) : editor_(editor) {}

    std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) override;
    std::unique_ptr<Gesture> grab(View& view, const Pointer& pointer) override;
    bool hover(const View* view, const Pointer& pointer) override;
    void draw(const View& view, Overlay& overlay) const override;
    QString hint() const override;

private:
    /// The face under the pointer, which is found again only when the pointer leaves it.
    struct Face {
        Hash key;
        Volume mask;
    };

    const SculptSettings& settings() const { return editor_.settings().sculpt; }
    Brush brushFor(const Pointer& pointer) const;
    Canvas canvasOrNew() const;
    const Volume& faceUnder(const Aim& aim, const Canvas& canvas) const;

    /// Returns whether the press was on an object, and so is used up.
    bool chooseObject(const View& view, const Pointer& pointer);
    std::unique_ptr<Gesture> pressToDraw(const SculptPress& press);
    std::unique_ptr<Gesture> pressToSelect(const SculptPress& press);
    void pick(const SculptPress& press);
    void fill(const SculptPress& press, const Aim& aim);

    void drawPointer(const View& view, const Canvas& canvas, Overlay& overlay) const;

    Editor& editor_;
    std::optional<Pointer> hovering_;
    mutable Face face_;
    mutable BrushGhost brushGhost_{editor_};
    mutable VolumeGhost faceGhost_{editor_};
    mutable VolumeGhost selectionGhost_{editor_};
};

}  // namespace formwright
