#include "widgets/sculpt/sculpting_tool.h"

#include "geometry/sculpting/masks.h"
#include "model/kinds/voxels/voxels_kind.h"
#include "widgets/interaction/picking.h"
#include "widgets/sculpt/selection_gestures.h"
#include "widgets/sculpt/shape_gestures.h"
#include "widgets/sculpt/stroke_gesture.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// How far the plane of a slice is drawn beyond the volume, in voxels.
constexpr int sliceMargin = 6;

bool isSelected(const Editor& editor, const std::optional<Aim>& aim) {
    const auto& mask = editor.selection().voxels;
    return aim && mask && mask->materialAt(aim->inside) != air;
}

void drawSlice(const Canvas& canvas, Overlay& overlay) {
    constexpr double thickness = 0.02;
    const CellBox bounds =
        canvas.volume().empty() ? CellBox(Cell::Zero()) : canvas.volume().bounds();
    Box plane = extentOf(grown(bounds, sliceMargin));
    const int axis = canvas.slice.axis;
    plane.max()[axis] = canvas.slice.layer + 1 - thickness;
    plane.min()[axis] = plane.max()[axis] - thickness;
    drawBoxGhost(plane, canvas.toWorld, withAlpha(theme().axes[axis], 0.14), overlay);
}

}  // namespace

Brush SculptingTool::brushFor(const Pointer& pointer) const {
    Brush brush = settings().brush();
    if (pointer.has(Qt::ShiftModifier) && brush.effect == BrushEffect::Add) {
        brush.effect = BrushEffect::Erase;
    } else if (pointer.has(Qt::ShiftModifier) && brush.effect == BrushEffect::Erase) {
        brush.effect = BrushEffect::Add;
    }
    return brush;
}

Canvas SculptingTool::canvasOrNew() const {
    return canvasIn(editor_).value_or(Canvas{.voxels = {}, .slice = settings().slice});
}

const Volume& SculptingTool::faceUnder(const Aim& aim, const Canvas& canvas) const {
    const bool oneMaterial = settings().faceOfOneMaterial;
    const Hash key = hashOf(canvas.volume().hash(), Vec3(aim.outward.cast<double>()), oneMaterial);
    if (face_.key != key || face_.mask.materialAt(aim.inside) == air) {
        face_ = {key, faceAt(canvas.volume(), aim.inside, aim.outward, oneMaterial)};
    }
    return face_.mask;
}

std::unique_ptr<Gesture> SculptingTool::press(View& view, const Pointer& pointer) {
    const SculptPress press{editor_, view, canvasOrNew(), brushFor(pointer), pointer};
    if (press.canvas.object == ObjectId::None && chooseObject(view, pointer)) {
        return nullptr;
    }
    if (press.canvas.object != ObjectId::None &&
        !editor_.scene().isShown(editor_.selection().active())) {
        emit editor_.reported(tr("It is hidden. The eye in the outliner shows it."));
        return nullptr;
    }
    try {
        if (settings().selects()) {
            return pressToSelect(press);
        }
        if (settings().tool == SculptTool::Pick || pointer.has(Qt::ControlModifier)) {
            pick(press);
            return nullptr;
        }
        return pressToDraw(press);
    } catch (const Error& error) {
        emit editor_.reported(asSentence(error.reason()));
        return nullptr;
    }
}

bool SculptingTool::chooseObject(const View& view, const Pointer& pointer) {
    const Scene& scene = editor_.scene();
    const auto hit = pickSurface(editor_.display(), view, pointer.position, Locked::Include);
    const ObjectId source = sculptedSource(scene, hit ? hit->object : editor_.selection().active());
    if (source != ObjectId::None && scene.isLocked(source)) {
        emit editor_.reported(tr("It is locked. L unlocks it."));
        return true;
    }
    if (hit) {
        editor_.document().select({.objects = {hit->object}});
        if (source == ObjectId::None) {
            emit editor_.reported(tr("To sculpt this, use Voxels › Make Sculptable first."));
        }
    }
    return hit.has_value();
}

std::unique_ptr<Gesture> SculptingTool::pressToDraw(const SculptPress& press) {
    const auto& [editor, view, canvas, brush, pointer] = press;
    const SculptTool tool = settings().tool;
    if (tool == SculptTool::Brush || settings().isSoft()) {
        return std::make_unique<StrokeGesture>(press, brushGhost_);
    }
    const std::optional<Aim> aim = tool == SculptTool::Face
                                       ? aimAtVoxel(canvas, view, pointer.position)
                                       : aimAt(canvas, view, pointer.position, brush.effect);
    if (!aim) {
        return nullptr;
    }
    switch (tool) {
    case SculptTool::Box:
        return startBox(press, *aim);
    case SculptTool::Line:
        return startLine(press, *aim);
    case SculptTool::Face:
        return startExtruding(press, *aim, faceUnder(*aim, canvas));
    default:
        fill(press, *aim);
        return nullptr;
    }
}

std::unique_ptr<Gesture> SculptingTool::pressToSelect(const SculptPress& press) {
    const Canvas& canvas = press.canvas;
    const std::optional<Aim> aim = aimAtVoxel(canvas, press.view, press.pointer.position);
    const auto click = [this, press, aim] {
        const Volume& volume = press.canvas.volume();
        Volume mask;
        if (aim && settings().tool == SculptTool::SelectMaterial) {
            mask = maskOfBox(maskOfMaterial(volume, volume.materialAt(aim->inside)),
                             press.canvas.slice.limits());
        } else if (aim) {
            mask = maskOfBox(volume, CellBox(aim->inside));
        }
        selectVoxels(editor_, mask, press.pointer);
    };
    const bool moves = isSelected(editor_, aim) && !press.pointer.modifiers;
    return std::make_unique<ClickOrDrag>(press.pointer, click, [press, aim, moves] {
        return moves ? startMoving(press, *aim) : startSelecting(press, aim);
    });
}

void SculptingTool::pick(const SculptPress& press) {
    if (const auto aim = aimAtVoxel(press.canvas, press.view, press.pointer.position)) {
        adjustSculpting(editor_, [&](SculptSettings& sculpt) {
            sculpt.material = press.canvas.volume().materialAt(aim->inside);
            sculpt.tool = sculpt.tool == SculptTool::Pick ? SculptTool::Brush : sculpt.tool;
        });
    }
}

void SculptingTool::fill(const SculptPress& press, const Aim& aim) {
    const Canvas& canvas = press.canvas;
    if (canvas.object != ObjectId::None) {
        editor_.edit(tr("Fill"), [&](const Scene& scene) {
            const Volume filled =
                withFlood(canvas.volume(), press.brush, aim.target(press.brush.effect));
            return scene.with(withVolume(scene.at(canvas.object), filled));
        });
    }
}

std::unique_ptr<Gesture> SculptingTool::grab(View& view, const Pointer& pointer) {
    const std::optional<Canvas> canvas = canvasIn(editor_);
    const auto& mask = editor_.selection().voxels;
    if (!canvas || !mask) {
        emit editor_.reported(tr("Select some voxels first."));
        return nullptr;
    }
    // They slide in the plane of the grid that faces the viewer most.
    int axis = 0;
    canvas->rayAt(view, pointer.position).direction.cwiseAbs().maxCoeff(&axis);
    const Cell middle = cellAt(extentOf(mask->bounds()).center());
    const Aim plane{Aim::On::Air, middle, -Cell::Unit(axis), middle.cast<double>()};
    const auto start = aimInPlaneOf(plane, *canvas, view, pointer.position);
    return start ? startMoving({editor_, view, *canvas, {}, pointer}, *start) : nullptr;
}

bool SculptingTool::hover(const View* view, const Pointer& pointer) {
    return std::exchange(hovering_, view ? std::optional(pointer) : std::nullopt) || view;
}

void SculptingTool::draw(const View& view, Overlay& overlay) const {
    if (&view != &editor_.views().active()) {
        return;
    }
    const Canvas canvas = canvasOrNew();
    if (canvas.slice.shown) {
        drawSlice(canvas, overlay);
    }
    if (const auto& mask = editor_.selection().voxels; mask && canvas.object != ObjectId::None) {
        selectionGhost_.draw(*mask, Skin::Blocks, canvas.toWorld, withAlpha(theme().selected, 0.55),
                             overlay);
    }
    if (hovering_ && !editor_.document().isInGesture()) {
        drawPointer(view, canvas, overlay);
    }
}

void SculptingTool::drawPointer(const View& view, const Canvas& canvas, Overlay& overlay) const {
    const Brush brush = brushFor(*hovering_);
    const QPointF& pixel = hovering_->position;
    const SculptTool tool = settings().tool;
    const bool marks =
        settings().selects() || tool == SculptTool::Pick || hovering_->has(Qt::ControlModifier);
    const bool needsVoxel = marks || tool == SculptTool::Face || brush.effect != BrushEffect::Add;
    const auto aim = needsVoxel                  ? aimAtVoxel(canvas, view, pixel)
                     : tool == SculptTool::Brush ? aimToBeginStroke(canvas, view, pixel)
                                                 : aimAt(canvas, view, pixel, brush.effect);
    if (!aim) {
        return;
    }
    if (marks) {
        drawBoxGhost(extentOf(CellBox(aim->inside)), canvas.toWorld,
                     withAlpha(theme().hovered, 0.6), overlay);
    } else if (tool == SculptTool::Face) {
        const QColor colour = brush.effect == BrushEffect::Add
                                  ? withAlpha(theme().cage, 0.45)
                                  : ghostColour(brush, *canvas.voxels.palette);
        for (const Affine& place : mirroredPlaces(brush, canvas)) {
            faceGhost_.draw(faceUnder(*aim, canvas), Skin::Blocks, place, colour, overlay);
        }
    } else {
        brushGhost_.draw(brush, brushCentre(*aim, brush, canvas.voxels.skin.skin), aim->outward,
                         canvas, overlay);
    }
}

QString SculptingTool::hint() const {
    if (!canvasIn(editor_)) {
        return tr("Drag on the ground: start a volume   Click a volume: sculpt it");
    }
    switch (settings().tool) {
    case SculptTool::Box:
        return tr("Drag: a box   Shift: erase   Ctrl+click: pick a material");
    case SculptTool::Line:
        return tr("Drag: a line   Shift: erase   [ ]: size");
    case SculptTool::Face:
        return tr("Click: one layer   Drag: pull the face out or push it in");
    case SculptTool::Fill:
        return settings().mode == BrushEffect::Add
                   ? tr("Click in a hollow: fill it to that level")
                   : tr("Click: all joined voxels of that material");
    case SculptTool::Pick:
        return tr("Click: take that voxel's material");
    case SculptTool::SelectBox:
        return tr("Drag: select   Shift: add   Ctrl: take out   Drag the selection: move it");
    case SculptTool::SelectMaterial:
        return tr(
            "Click: select a material   Shift: add   Ctrl: take out   Drag the selection: move it");
    case SculptTool::Brush:
        return tr("Drag: draw   Shift: erase   Ctrl+click: pick a material   [ ]: size");
    default:
        return tr("Drag over the surface   [ ]: size");
    }
}

}  // namespace formwright
