#pragma once

#include "widgets/sculpt/ghosts.h"
#include "widgets/sculpt/volume_gesture.h"

namespace formwright {

/// Draws with the brush along the surface, wherever the pointer goes and however fast.
class StrokeGesture : public VolumeGesture {
public:
    StrokeGesture(const SculptPress& press, BrushGhost& ghost);

    void move(const Pointer& pointer) override;
    void draw(Overlay& overlay) const override;

private:
    struct Touch {
        QPointF pixel;
        Aim aim;
        Vec3 centre;
    };

    bool isSoft() const { return reshapes(press_.brush.effect); }

    /// The most voxels between two looks at the surface.
    double spacing() const { return std::max(0.5, press_.brush.size / 4.0); }

    std::optional<Touch> touchAt(const QPointF& pixel) const;
    void travelTo(const QPointF& pixel);
    void dab(const Vec3& from, const Touch& touch);

    BrushGhost& ghost_;
    Volume volume_;
    QPointF pixel_;
    std::optional<Touch> last_;  ///< Nothing while the brush is off the surface.
    std::optional<Aim> first_;
    Vec3 normal_;
    std::optional<Vec3> lastDab_;
};

}  // namespace formwright
