#include "widgets/sculpt/selection_gestures.h"

#include "geometry/sculpting/combine.h"
#include "geometry/sculpting/marquee.h"
#include "geometry/sculpting/masks.h"
#include "widgets/sculpt/ghosts.h"
#include "widgets/sculpt/shape_gestures.h"
#include "widgets/tools/box_select.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

class GridBoxSelect : public Gesture {
public:
    GridBoxSelect(const SculptPress& press, const Aim& start)
        : press_(press), box_(press, start, BrushEffect::Paint) {}

    void move(const Pointer& pointer) override { box_.move(pointer); }
    void wheel(double factor) override { box_.wheel(factor); }

    void finish() override {
        const Canvas& canvas = press_.canvas;
        selectVoxels(press_.editor,
                     maskOfBox(canvas.volume(), box_.cells().intersection(canvas.slice.limits())),
                     press_.pointer);
    }

    void draw(Overlay& overlay) const override {
        drawBoxGhost(extentOf(box_.cells()), press_.canvas.toWorld, withAlpha(theme().cage, 0.45),
                     overlay);
        box_.drawSize(overlay);
    }

    QString hint() const override { return tr("Wheel: depth   Esc: cancel"); }

private:
    SculptPress press_;
    DraggedBox box_;
};

class RectangleSelect : public BoxSelect {
public:
    explicit RectangleSelect(const SculptPress& press)
        : BoxSelect(press.editor, press.view, press.pointer), canvas_(press.canvas) {}

    void finish() override {
        const QRectF area = box();
        const std::array corners{area.topLeft(), area.topRight(), area.bottomRight(),
                                 area.bottomLeft()};
        const double far = canvas_.toWorld.inverse().linear().norm() * view_.camera.distance;
        const Vec3 within = canvas_.rayAt(view_, area.center()).at(far);
        std::vector<HalfSpace> sides;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Ray first = canvas_.rayAt(view_, corners[index]);
            const Ray second = canvas_.rayAt(view_, corners[(index + 1) % corners.size()]);
            HalfSpace& side = sides.emplace_back(
                first.direction.cross(second.at(far) - first.origin).normalized(), first.origin);
            side.coeffs() *= side.signedDistance(within) < 0 ? -1 : 1;
        }
        const Volume shown = maskOfBox(canvas_.volume(), canvas_.slice.limits());
        selectVoxels(editor_, maskWithin(shown, sides), pointer_);
    }

private:
    Canvas canvas_;
};

class MoveGesture : public VolumeGesture {
public:
    MoveGesture(const SculptPress& press, const Aim& start)
        : VolumeGesture(press, tr("Move Voxels")),
          start_(start),
          pointer_(press.pointer),
          mask_(*press.editor.selection().voxels),
          lifted_(maskedPart(press.canvas.volume(), mask_)),
          rest_(withoutMasked(press.canvas.volume(), mask_)) {}

    void move(const Pointer& pointer) override {
        const Cell offset = offsetAt(pointer.position);
        const bool copies = pointer.has(Qt::ControlModifier);
        const bool isNew = offset != offset_ || copies != pointer_.has(Qt::ControlModifier);
        pointer_ = pointer;
        if (!isNew) {
            return;
        }
        try {
            const Volume& whole = press_.canvas.volume();
            const auto moved = [&] {
                return offset.isZero() ? whole
                                       : combined(shifted(lifted_, offset), copies ? whole : rest_,
                                                  Combination::Union, Context());
            };
            show(moved, shifted(mask_, offset));
            offset_ = offset;
        } catch (const Error& error) {
            emit press_.editor.reported(asSentence(error.reason()));
        }
    }

    void key(const Key& key) override {
        if (key.code >= Qt::Key_X && key.code <= Qt::Key_Z) {
            const int axis = key.code - Qt::Key_X;
            axis_ = axis_ == axis ? std::nullopt : std::optional(axis);
            move(pointer_);
        }
    }

    void draw(Overlay& overlay) const override {
        drawBesidePointer(pointer_.position,
                          tr("%1, %2, %3").arg(offset_.x()).arg(offset_.y()).arg(offset_.z()),
                          overlay);
    }

    QString hint() const override {
        return tr("Ctrl: copy   X, Y, Z: along one axis   Esc: cancel");
    }

private:
    Cell offsetAt(const QPointF& pixel) const {
        if (axis_) {
            const Cell step = Cell::Unit(*axis_);
            return step * stepsAlong(step, start_.point, press_.canvas, press_.view,
                                     pixel - press_.pointer.position);
        }
        const auto aim = aimInPlaneOf(start_, press_.canvas, press_.view, pixel);
        return aim ? Cell((aim->point - start_.point).array().round().cast<int>()) : offset_;
    }

    Aim start_;
    Pointer pointer_;
    Volume mask_;
    Volume lifted_;
    Volume rest_;
    Cell offset_ = Cell::Zero();
    std::optional<int> axis_;
};

}  // namespace

void selectVoxels(Editor& editor, const Volume& mask, const Pointer& pointer) {
    const Selection& selection = editor.selection();
    const Volume before = selection.voxels ? *selection.voxels : Volume();
    Volume after = pointer.has(Qt::ShiftModifier) ? maskUnion(before, mask) : mask;
    if (pointer.has(Qt::ControlModifier)) {
        after = maskDifference(before, mask);
    }
    editor.document().select(withVoxelsSelected(selection, after));
    emit editor.reported(tr("Selected voxels: %L1").arg(after.solidCount()));
}

std::unique_ptr<Gesture> startSelecting(const SculptPress& press, const std::optional<Aim>& start) {
    if (start) {
        return std::make_unique<GridBoxSelect>(press, *start);
    }
    return std::make_unique<RectangleSelect>(press);
}

std::unique_ptr<Gesture> startMoving(const SculptPress& press, const Aim& start) {
    return std::make_unique<MoveGesture>(press, start);
}

}  // namespace formwright
