#include "geometry/curves/span.h"

#include <algorithm>

#include "geometry/core/segments.h"

namespace formwright {
namespace {

using Homogeneous = Span::Homogeneous;

/// Horner's rule on the Bernstein form, over the points that `pointAt` gives.
template <typename PointAt>
Homogeneous bernsteinSum(int degree, double t, const PointAt& pointAt) {
    if (degree < 0) {
        return Homogeneous::Zero();
    }
    Homogeneous sum = pointAt(0);
    double factor = 1;
    for (int i = 1; i <= degree; ++i) {
        factor *= t * (degree - i + 1) / i;
        sum = (1 - t) * sum + factor * pointAt(i);
    }
    return sum;
}

}  // namespace

Span Span::through(std::span<const Vec3> controlPoints) {
    std::vector<Homogeneous> points;
    for (const Vec3& point : controlPoints) {
        points.emplace_back(point.homogeneous());
    }
    return Span(std::move(points));
}

Vec3 Span::at(double t) const {
    return bernsteinSum(degree(), t, [this](int i) { return points_[i]; }).hnormalized();
}

Span::Motion Span::motionAt(double t) const {
    const int n = degree();
    const auto step = [this](int i) { return Homogeneous(points_[i + 1] - points_[i]); };
    const auto bend = [&step](int i) { return Homogeneous(step(i + 1) - step(i)); };
    const Homogeneous value = bernsteinSum(n, t, [this](int i) { return points_[i]; });
    const Homogeneous first = n * bernsteinSum(n - 1, t, step);
    const Homogeneous second = n * (n - 1) * bernsteinSum(n - 2, t, bend);

    const Vec3 position = value.hnormalized();
    const Vec3 velocity = (first.head<3>() - first.w() * position) / value.w();
    return {position, velocity,
            (second.head<3>() - 2 * first.w() * velocity - second.w() * position) / value.w()};
}

Vec3 Span::tangentAt(double t) const {
    double length = 0;
    for (int i = 0; i < degree(); ++i) {
        length += (controlPoint(i + 1) - controlPoint(i)).norm();
    }
    for (const double step : {0.0, 1e-5, 1e-3, 1e-1}) {
        const Vec3 velocity = motionAt(t < 0.5 ? t + step : t - step).velocity;
        if (length > 0 && velocity.norm() > 1e-9 * length) {
            return velocity.normalized();
        }
    }
    return Vec3::Zero();
}

std::pair<Span, Span> Span::split(double t) const {
    std::vector<Homogeneous> before;
    std::vector<Homogeneous> after = points_;
    for (int remaining = degree(); remaining >= 0; --remaining) {
        before.push_back(after.front());
        for (int i = 0; i < remaining; ++i) {
            after[i] = (1 - t) * after[i] + t * after[i + 1];
        }
    }
    return {Span(std::move(before)), Span(std::move(after))};
}

Span Span::part(double from, double to) const {
    return split(to).first.split(from / to).second;
}

Span Span::elevated(int degree) const {
    std::vector<Homogeneous> points = points_;
    for (int next = this->degree() + 1; next <= degree; ++next) {
        points.push_back(points.back());
        for (int i = next - 1; i > 0; --i) {
            points[i] += (points[i - 1] - points[i]) * i / next;
        }
    }
    return Span(std::move(points));
}

double Span::bulge() const {
    // The distance to a segment is convex, so over the hull it is greatest at a control point.
    double farthest = 0;
    for (int i = 1; i < degree(); ++i) {
        farthest = std::max(
            farthest, distanceToSegment(controlPoint(i), controlPoint(0), controlPoint(degree())));
    }
    return farthest;
}

std::vector<Span> spansOf(const Spline& spline) {
    const Spline chain = asBezier(spline);
    std::vector<Span> spans;
    for (int span = 0; span < chain.spanCount(); ++span) {
        std::vector<Homogeneous> points;
        for (int i = span * chain.degree; i <= (span + 1) * chain.degree; ++i) {
            points.emplace_back(chain.weight(i) * chain.points[i].homogeneous());
        }
        spans.emplace_back(std::move(points));
    }
    return spans;
}

}  // namespace formwright
