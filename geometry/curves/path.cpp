#include "geometry/curves/path.h"

#include <algorithm>
#include <array>

namespace formwright {
namespace {

/// By five-point Gauss-Legendre quadrature.
double lengthOf(const Span& span, double from, double to) {
    constexpr std::array nodes{0.0, 0.5384693101056831, -0.5384693101056831, 0.9061798459386640,
                               -0.9061798459386640};
    constexpr std::array weights{0.5688888888888889, 0.4786286704993665, 0.4786286704993665,
                                 0.2369268850561891, 0.2369268850561891};
    const double half = (to - from) / 2;
    double sum = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        sum += weights[i] * span.motionAt(from + half * (1 + nodes[i])).velocity.norm();
    }
    return half * sum;
}

}  // namespace

Path::Path(const Spline& spline) : spans_(spansOf(spline)) {
    for (int span = 0; span < std::ssize(spans_); ++span) {
        measure(span, 0, 1, lengthOf(spans_[span], 0, 1), 0);
    }
}

void Path::measure(int span, double from, double to, double estimate, int depth) {
    constexpr int leastDepth = 2;
    constexpr int greatestDepth = 30;
    const Span& curve = spans_[span];
    const double middle = (from + to) / 2;
    const double first = lengthOf(curve, from, middle);
    const double second = lengthOf(curve, middle, to);

    // A heavy weight can crowd a whole stretch between the quadrature's nodes, which the chord
    // shows.
    const double chord = (curve.at(to) - curve.at(from)).norm();
    const double error = std::max(std::abs(first + second - estimate), chord - estimate);
    const double allowed = 1e-7 * estimate + 1e-12 * curve.at(middle).norm();
    if (depth < leastDepth || (error > allowed && depth < greatestDepth)) {
        measure(span, from, middle, first, depth + 1);
        measure(span, middle, to, second, depth + 1);
        return;
    }
    stretches_.push_back({span, from, to, length_});
    length_ += estimate;
}

bool Path::isClosed() const {
    return (spans_.front().at(0) - spans_.back().at(1)).norm() <= 1e-9 * length_;
}

CurvePlace Path::placeAt(double distance) const {
    if (distance >= length_) {
        return {stretches_.back().span, 1};
    }
    distance = std::max(distance, 0.0);
    const Stretch& stretch =
        *std::prev(std::ranges::upper_bound(stretches_, distance, {}, &Stretch::start));
    const Span& span = spans_[stretch.span];

    // Newton's method, falling back on bisection whenever a step would leave the bracket.
    double low = stretch.from;
    double high = stretch.to;
    double t = low;
    for (int step = 0; step < 60; ++step) {
        const double excess = stretch.start + lengthOf(span, stretch.from, t) - distance;
        if (std::abs(excess) <= 1e-12 * length_) {
            break;
        }
        (excess > 0 ? high : low) = t;
        const double next = t - excess / span.motionAt(t).velocity.norm();
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return {stretch.span, t};
}

Affine Path::frameAt(const CurvePlace& place) const {
    Affine frame(uprightAxes(spans_[place.span].tangentAt(place.t)));
    frame.translation() = pointAt(place);
    return frame;
}

Eigen::Matrix3d uprightAxes(const Vec3& forward) {
    const Vec3 z = forward.isZero(0) ? Vec3::UnitZ() : forward.normalized();
    const Vec3 across = Vec3::UnitY().cross(z);
    const Vec3 x = across.norm() > 1e-9 ? across.normalized() : Vec3::UnitX();
    Eigen::Matrix3d axes;
    axes << x, z.cross(x), z;
    return axes;
}

}  // namespace formwright
