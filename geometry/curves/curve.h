#pragma once

#include <vector>

#include "geometry/splines/continuity.h"
#include "geometry/splines/spline.h"

namespace formwright {

enum class CurveType { Bezier, BSpline, Nurbs, CatmullRom, Beta };

/// A curve as the user gives it. Any list of two points or more makes one.
struct Curve {
    CurveType type = CurveType::Bezier;

    /// Of a Bézier, B-spline or NURBS curve. Too few points for it get the highest that they allow,
    /// and so do the points left over at the end of a Bézier chain.
    int degree = 3;

    /// A closed curve does not repeat its first point, though a Bézier one may.
    std::vector<Vec3> points{};
    bool closed = false;

    /// Of a NURBS curve. None means even ones. An open curve has points + degree + 1 knots, and a
    /// closed one has those of one lap, which is one more than its points.
    std::vector<double> weights{};
    Knots knots{};

    /// How each joint of a Bézier chain is kept, from the first point on. Missing ones are G0.
    std::vector<Continuity> joints{};

    /// Of a beta-spline (Barsky, 1981). 1 and 0 give the cubic B-spline.
    double bias = 1;
    double tension = 0;

    int size() const { return static_cast<int>(points.size()); }

    Continuity joint(int index) const {
        return index < std::ssize(joints) ? joints[index] : Continuity::G0;
    }

    bool operator==(const Curve&) const = default;
};

/// Throws InvalidInput if it has fewer than two points, or its weights or knots do not fit.
Spline splineOf(const Curve& curve);

/// The indices of the points that each span of a Bézier curve uses.
std::vector<std::vector<int>> bezierSpanPoints(const Curve& curve);

/// The simplest curve that has the spline's shape and control points.
Curve curveOf(const Spline& spline);

/// The knots of a closed spline, from those of one lap.
Knots periodicKnots(const Knots& lap, int degree);

}  // namespace formwright
