#pragma once

#include <optional>
#include <span>

#include "geometry/curves/curve.h"
#include "geometry/curves/path.h"

namespace formwright {

/// A changed curve, and the point that the change made.
struct CurveEdit {
    Curve curve;
    int point;
};

/// What one stroke of the pen gives.
struct PenStroke {
    Vec3 position;

    /// Where the pen was dragged to: the handle that leaves a smooth joint. None for a corner.
    std::optional<Vec3> handle{};

    /// The handle that leaves the present end, if the curve does not tell it.
    std::optional<Vec3> lastHandle{};
};

/// The same shape as a Bézier chain of whole spans, with its joints marked. Throws InvalidInput
/// for a curve with weights, which has no such form.
Curve asBezier(const Curve& curve);

/// The same shape, run the other way.
Curve reversed(Curve curve);

/// Draws an open curve on to one more point.
CurveEdit extended(Curve curve, const PenStroke& stroke);

/// Joins the ends. A Bézier curve gets a span for that, smooth where its ends are marked so.
Curve closedUp(Curve curve, const std::optional<Vec3>& lastHandle = {});

/// Parts the ends of a closed curve. A Bézier curve loses its last span.
Curve openedUp(Curve curve);

/// Adds a control point without changing the shape: by splitting a Bézier span, or by inserting a
/// knot (Boehm, 1980). A B-spline becomes a NURBS curve for that, and the other types Bézier.
CurveEdit withPointInserted(const Curve& curve, const CurvePlace& place);

/// A Bézier joint goes with its handles, and a handle alone is drawn back onto its chord.
Curve withoutPoints(Curve curve, std::span<const std::uint32_t> points);

}  // namespace formwright
