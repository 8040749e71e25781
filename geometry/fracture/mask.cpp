#include "geometry/fracture/mask.h"

#include <algorithm>

#include "geometry/core/even_direction.h"
#include "geometry/core/segments.h"

namespace formwright {
namespace {

Eigen::Matrix3d axesAbout(const Vec3& normal, const Vec3& across) {
    const Vec3 z = normal.normalized();
    const Vec3 y = z.cross(across).normalized();
    Eigen::Matrix3d axes;
    axes << y.cross(z), y, z;
    return axes;
}

Vec3 directionInChart(const Vec2& place) {
    const double squared = place.squaredNorm();
    return Vec3(2 * place.x(), 2 * place.y(), 1 - squared) / (1 + squared);
}

Vec2 chartOfDirection(const Vec3& direction) {
    return direction.head<2>() / std::max(1 + direction.z(), 1e-12);
}

}  // namespace

SheetMask::SheetMask(const Vec3& origin, const Vec3& normal, const Vec3& across,
                     const Relief& relief)
    : Mask(relief.amplitude > 0 ? relief.size / relief.steps : INFINITY),
      origin_(origin),
      axes_(axesAbout(normal, across)),
      relief_(relief) {}

double SheetMask::heightOf(const Vec3& point) const {
    const double height = axes_.col(2).dot(point - origin_);

    // Far away the relief cannot change the side, and is not worth working out.
    const bool isNear = !isFlat() && std::abs(height) < relief_.amplitude + step();
    return isNear ? height - relief_.at(chartOf(point)) : height;
}

bool SheetMask::mayMeet(const Vec3& from, const Vec3& to) const {
    const double first = axes_.col(2).dot(from - origin_);
    const double second = axes_.col(2).dot(to - origin_);
    return std::min(first, second) <= relief_.amplitude &&
           std::max(first, second) >= -relief_.amplitude;
}

Vec2 SheetMask::chartOf(const Vec3& point) const {
    return axes_.leftCols<2>().transpose() * (point - origin_);
}

Vec3 SheetMask::pointAt(const Vec2& place) const {
    return origin_ + axes_ * Vec3(place.x(), place.y(), isFlat() ? 0 : relief_.at(place));
}

std::vector<Vec2> SheetMask::samplesWithin(const std::vector<Vec2>& outline) const {
    if (isFlat()) {
        return {};
    }
    Eigen::AlignedBox2d bounds;
    for (const Vec2& place : outline) {
        bounds.extend(place / step());
    }
    const Vec2 first = bounds.min().array().floor();
    const Eigen::Vector2i counts = (bounds.max() - first).cast<int>().array() + 2;
    Eigen::ArrayXX<bool> isCrowded = Eigen::ArrayXX<bool>::Zero(counts.x(), counts.y());
    for (const Vec2& place : outline) {
        const Eigen::Vector2i nearest = ((place / step() - first).array() + 0.5).cast<int>();
        isCrowded(nearest.x(), nearest.y()) = true;
    }
    std::vector<Vec2> samples;
    for (int row = 1; row + 1 < counts.y(); ++row) {
        for (int column = 1; column + 1 < counts.x(); ++column) {
            // The slant keeps four from lying on one circle, where either diagonal would do.
            if (!isCrowded(column, row)) {
                samples.emplace_back(step() * (first + Vec2(column + 0.1 * (row % 2), row)));
            }
        }
    }
    return samples;
}

BallMask::BallMask(const Vec3& centre, double radius, const Vec3& pole, const Relief& relief)
    : Mask(relief.size / relief.steps),
      centre_(centre),
      radius_(radius),
      axes_(axesAbout(-pole, pole.unitOrthogonal())),
      relief_(relief) {}

double BallMask::radiusToward(const Vec3& direction) const {
    const Vec3 point = radius_ * direction;
    return radius_ +
           (relief_.amplitude > 0 ? relief_.at(point.head<2>() + Vec2(0.6, 0.3) * point.z()) : 0);
}

double BallMask::heightOf(const Vec3& point) const {
    const Vec3 offset = axes_.transpose() * (point - centre_);
    return offset.norm() - radiusToward(offset.normalized());
}

bool BallMask::mayMeet(const Vec3& from, const Vec3& to) const {
    const double farthest = std::max((from - centre_).norm(), (to - centre_).norm());
    return distanceToSegment(centre_, from, to) <=
               radius_ + relief_.amplitude + (to - from).norm() / 2 &&
           farthest >= radius_ - relief_.amplitude;
}

Vec2 BallMask::chartOf(const Vec3& point) const {
    return chartOfDirection((axes_.transpose() * (point - centre_)).normalized());
}

Vec3 BallMask::pointAt(const Vec2& place) const {
    const Vec3 direction = directionInChart(place);
    return centre_ + radiusToward(direction) * (axes_ * direction);
}

std::vector<Vec2> BallMask::samplesWithin(const std::vector<Vec2>& outline) const {
    const double angle = step() / radius_;
    const auto count = static_cast<int>(4 * std::numbers::pi / (angle * angle));
    std::vector<Vec3> taken(outline.size());
    std::ranges::transform(outline, taken.begin(), directionInChart);
    std::vector<Vec2> samples;
    for (int index = 0; index < count; ++index) {
        const Vec3 direction = evenDirection(index, count);
        if (std::ranges::none_of(taken, [&](const Vec3& other) {
                return (other - direction).norm() < 0.6 * angle;
            })) {
            samples.push_back(chartOfDirection(direction));
        }
    }
    return samples;
}

}  // namespace formwright
