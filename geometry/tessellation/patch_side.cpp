#include "geometry/tessellation/patch_side.h"

#include <algorithm>

#include "geometry/core/segments.h"
#include "geometry/patches/side_points.h"

namespace formwright {

SideCurve::SideCurve(const BezierPatch& patch, int side) {
    const int degree = axisOf(side) == 0 ? patch.degreeU : patch.degreeV;
    points_.reserve(degree + 1);
    weights_.reserve(degree + 1);
    for (int step = 0; step <= degree; ++step) {
        const int index = indexOnSide(side, step, patch.degreeU, patch.degreeV);
        points_.push_back(patch.points[index]);
        weights_.push_back(patch.weights.empty() ? 1 : patch.weights[index]);
    }
    // Only the ratios count, and rounding them hides the last bits of how they were reached.
    const double largest = std::ranges::max(weights_);
    for (double& weight : weights_) {
        weight = static_cast<float>(weight / largest);
    }
    const auto keyOf = [this](int i) {
        return std::array{points_[i].x(), points_[i].y(), points_[i].z(), weights_[i]};
    };
    int first = 0;
    while (first < degree && keyOf(first) == keyOf(degree - first)) {
        ++first;
    }
    palindrome_ = first == degree;
    reversed_ = keyOf(degree - first) < keyOf(first);
    if (reversed_) {
        std::ranges::reverse(points_);
        std::ranges::reverse(weights_);
    }
}

std::vector<Vec3> SideCurve::sample(int steps, StepMethod method) const {
    std::vector<Weighted> controls(points_.size());
    for (std::size_t i = 0; i < points_.size(); ++i) {
        controls[i] = weights_[i] * (points_[i] - points_.front()).homogeneous();
    }
    std::vector<Weighted> samples(steps + 1);
    CurveStepper<Weighted>(method, static_cast<int>(controls.size()) - 1, steps)
        .sample(controls, samples);
    std::vector<Vec3> points(steps + 1);
    for (int step = 0; step < steps; ++step) {
        const Weighted& sample = samples[palindrome_ ? std::min(step, steps - step) : step];
        points[step] = points_.front() + sample.head<3>() * (1 / sample.w());
    }
    points.back() = points_.back();
    if (reversed_) {
        std::ranges::reverse(points);
    }
    return points;
}

bool SideCurve::isStraight() const {
    const double size = std::max(points_.front().norm(), points_.back().norm());
    return std::ranges::all_of(points_, [&](const Vec3& point) {
        return offsetFromSegment(point, points_.front(), points_.back()).norm() <= 2e-7 * size;
    });
}

bool SideCurve::isPoint() const {
    return isCollapsed(points_);
}

}  // namespace formwright
