#pragma once

#include "geometry/patches/patch_data.h"
#include "geometry/tessellation/patch_evaluator.h"

namespace formwright {

/// A part of a quilt's or a patch's parameters.
using Region = Eigen::AlignedBox2d;

/// A point of a surface on which a layer can ride.
struct Footing {
    TangentPoint point;
    Vec3 normal;

    Footing(const PatchEvaluator& patch, const Vec2& place);

    /// Its columns are of unit length: along du, across it, and the normal.
    Eigen::Matrix3d frame() const;

    /// Moves the point by a layer, and tilts the frame with the layer's slope. `place` is on the
    /// quilt. The offsets are blended as a cubic B-spline that has nothing beyond them, so the
    /// change fades out with two continuous derivatives at the region's border.
    void apply(const DetailLayer& layer, const Vec2& place);
};

/// The distance on the quilt between neighbouring points of a layer.
Vec2 spacingOf(const DetailLayer& layer);

/// Where on the quilt one of a layer's points pulls hardest. Points are listed u fastest.
Vec2 placeOfPoint(const DetailLayer& layer, int point);

/// Whether a layer covers any of a patch of its quilt.
bool covers(const DetailLayer& layer, const PatchRef& patch);

bool hasLayers(const ControlNet& net);

}  // namespace formwright
