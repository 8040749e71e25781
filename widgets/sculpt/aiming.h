#pragma once

#include <optional>

#include "widgets/sculpt/canvas.h"

namespace formwright {

/// The face on the grid that the pointer is over.
struct Aim {
    enum class On { Voxel, Ground, Layer, Air };

    On on;
    Cell inside;               ///< The cell behind the face.
    Cell outward;              ///< A unit step through it, toward the viewer.
    Vec3 point;                ///< On the face.
    Vec3 smoothPoint = point;  ///< On the surface that the densities give.

    /// The cell in front of the face, unless the effect is on a voxel that is there.
    Cell target(BrushEffect effect) const;
};

/// The first voxel that the slice leaves.
std::optional<Aim> aimAtVoxel(const Canvas& canvas, const View& view, const QPointF& pixel);

/// The same, or else the ground. What is added in a slice goes into its layer.
std::optional<Aim> aimAt(const Canvas& canvas, const View& view, const QPointF& pixel,
                         BrushEffect effect);

/// For a stroke that adds. Just outside the volume's outline it aims into the air there, and not at
/// the ground far behind.
std::optional<Aim> aimToBeginStroke(const Canvas& canvas, const View& view, const QPointF& pixel);

/// On the plane of another aim's face, if that is not too far away.
std::optional<Aim> aimInPlaneOf(const Aim& other, const Canvas& canvas, const View& view,
                                const QPointF& pixel);

/// In the air, as far from the viewer as a point.
Aim aimBeside(const Vec3& point, const Aim& start, const Canvas& canvas, const View& view,
              const QPointF& pixel);

/// Where the brush's centre goes. It keeps to the grid, unless a contoured surface can show more.
Vec3 brushCentre(const Aim& aim, const Brush& brush, Skin skin);

/// How many voxels along a unit step the pointer has gone between two pixels. A step that points
/// at the viewer is taken to point up.
int stepsAlong(const Cell& step, const Vec3& at, const Canvas& canvas, const View& view,
               const QPointF& travel);

}  // namespace formwright
