#include "widgets/sculpt/shape_gestures.h"

#include "widgets/tr.h"

namespace formwright {
namespace {

/// On the volume where the pointer is over it, and else in the plane where the drag began.
std::optional<Aim> farEnd(const SculptPress& press, const Aim& start, const QPointF& pixel) {
    const auto aim =
        start.on == Aim::On::Layer ? std::nullopt : aimAtVoxel(press.canvas, press.view, pixel);
    return aim ? aim : aimInPlaneOf(start, press.canvas, press.view, pixel);
}

class BoxGesture : public VolumeGesture {
public:
    BoxGesture(const SculptPress& press, const Aim& start)
        : VolumeGesture(press, nameOf(press.brush.effect)), box_(press, start, press.brush.effect) {
        update();
    }

    void move(const Pointer& pointer) override {
        box_.move(pointer);
        update();
    }

    void wheel(double factor) override {
        box_.wheel(factor);
        update();
    }

    void draw(Overlay& overlay) const override { box_.drawSize(overlay); }
    QString hint() const override { return tr("Wheel: height   Esc: cancel"); }

private:
    void update() {
        const CellBox cells = box_.cells();
        if (!shown_.contains(cells) || !cells.contains(shown_)) {
            shown_ = cells;
            show([&] { return withBox(press_.canvas.volume(), press_.brush, cells); });
        }
    }

    DraggedBox box_;
    CellBox shown_;
};

class LineGesture : public VolumeGesture {
public:
    LineGesture(const SculptPress& press, const Aim& start)
        : VolumeGesture(press, nameOf(press.brush.effect)), start_(start), end_(start) {
        LineGesture::move(press.pointer);
    }

    void move(const Pointer& pointer) override {
        const auto& [editor, view, canvas, brush, first] = press_;
        show([&] {
            end_ = pointer.has(Qt::ControlModifier)
                       ? aimBeside(start_.point, start_, canvas, view, pointer.position)
                       : farEnd(press_, start_, pointer.position).value_or(end_);
            const Skin skin = canvas.voxels.skin.skin;
            return withDab(canvas.volume(), brush,
                           {brushCentre(start_, brush, skin), brushCentre(end_, brush, skin),
                            start_.outward.cast<double>()});
        });
    }

    QString hint() const override { return tr("Ctrl: end in the air   Esc: cancel"); }

private:
    Aim start_;
    Aim end_;
};

/// A click adds or takes one layer. A drag pulls the face out or pushes it in.
class ExtrudeGesture : public VolumeGesture {
public:
    ExtrudeGesture(const SculptPress& press, const Aim& start, const Volume& face)
        : VolumeGesture(press, paints(press) ? tr("Paint Face") : tr("Extrude Face")),
          start_(start),
          face_(face) {
        ExtrudeGesture::move(press.pointer);
    }

    void move(const Pointer& pointer) override {
        pixel_ = pointer.position;
        const int dragged = stepsAlong(start_.outward, start_.point, press_.canvas, press_.view,
                                       pixel_ - press_.pointer.position);
        hasMoved_ |= dragged != 0 && !paints(press_);
        const int layers = hasMoved_ ? dragged : press_.brush.effect == BrushEffect::Erase ? -1 : 1;
        if (std::exchange(layers_, layers) == layers) {
            return;
        }
        Brush brush = press_.brush;
        if (!paints(press_)) {
            brush.effect = layers < 0 ? BrushEffect::Erase : BrushEffect::Add;
        }
        const Volume& volume = press_.canvas.volume();
        show([&] {
            return layers == 0
                       ? volume
                       : withFaceExtruded(volume, brush, face_, start_.outward, std::abs(layers));
        });
    }

    void draw(Overlay& overlay) const override {
        if (hasMoved_) {
            drawBesidePointer(pixel_, QString::number(layers_), overlay);
        }
    }

    QString hint() const override {
        return tr("Drag: pull the face out or push it in   Esc: cancel");
    }

private:
    static bool paints(const SculptPress& press) {
        return press.brush.effect == BrushEffect::Paint;
    }

    Aim start_;
    Volume face_;
    QPointF pixel_;
    int layers_ = 0;
    bool hasMoved_ = false;
};

}  // namespace

DraggedBox::DraggedBox(const SculptPress& press, const Aim& start, BrushEffect effect)
    : press_(press), effect_(effect), start_(start), end_(start), pixel_(press.pointer.position) {}

void DraggedBox::move(const Pointer& pointer) {
    pixel_ = pointer.position;
    end_ = farEnd(press_, start_, pixel_).value_or(end_);
}

void DraggedBox::wheel(double factor) {
    if (factor != 1) {
        extraLayers_ = std::max(0, extraLayers_ + (factor < 1 ? 1 : -1));
    }
}

CellBox DraggedBox::cells() const {
    const Cell first = start_.target(effect_);
    const Cell growth = first == start_.inside ? Cell(-start_.outward) : start_.outward;
    return CellBox(first).extend(end_.target(effect_)).extend(Cell(first + extraLayers_ * growth));
}

void DraggedBox::drawSize(Overlay& overlay) const {
    const Cell sides = cells().sizes() + Cell::Ones();
    drawBesidePointer(pixel_, tr("%1 × %2 × %3").arg(sides.x()).arg(sides.y()).arg(sides.z()),
                      overlay);
}

std::unique_ptr<Gesture> startBox(const SculptPress& press, const Aim& start) {
    return std::make_unique<BoxGesture>(press, start);
}

std::unique_ptr<Gesture> startLine(const SculptPress& press, const Aim& start) {
    return std::make_unique<LineGesture>(press, start);
}

std::unique_ptr<Gesture> startExtruding(const SculptPress& press, const Aim& start,
                                        const Volume& face) {
    return std::make_unique<ExtrudeGesture>(press, start, face);
}

}  // namespace formwright
