#pragma once

#include <vector>

#include "geometry/splines/spline.h"

namespace formwright {

/// One rational Bézier span, with t from 0 to 1.
class Span {
public:
    /// A position times its weight, and that weight.
    using Homogeneous = Eigen::Vector4d;

    /// A point of the span with its first and second derivatives.
    struct Motion {
        Vec3 position;
        Vec3 velocity;
        Vec3 acceleration;
    };

    explicit Span(std::vector<Homogeneous> points) : points_(std::move(points)) {}
    static Span through(std::span<const Vec3> controlPoints);

    int degree() const { return static_cast<int>(points_.size()) - 1; }
    const std::vector<Homogeneous>& homogeneous() const { return points_; }
    Vec3 controlPoint(int index) const { return points_[index].hnormalized(); }

    /// By the sum of Bernstein polynomials.
    Vec3 at(double t) const;
    Motion motionAt(double t) const;

    /// The unit tangent. Where the span stands still it is the limit from inside, and it is zero
    /// only if the span is a point.
    Vec3 tangentAt(double t) const;

    /// The parts before and after t, by de Casteljau's algorithm.
    std::pair<Span, Span> split(double t) const;
    Span part(double from, double to) const;

    /// The same shape at a degree that is no lower.
    Span elevated(int degree) const;

    /// No point of the span is farther than this from the line between its ends.
    double bulge() const;

private:
    std::vector<Homogeneous> points_;
};

std::vector<Span> spansOf(const Spline& spline);

}  // namespace formwright
