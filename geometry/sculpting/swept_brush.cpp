#include "geometry/sculpting/swept_brush.h"

#include "geometry/core/segments.h"

namespace formwright {
namespace {

/// Takes in the centres that lie just on a side, which rounding would otherwise pick at random.
constexpr double brushSwelling = 1e-6;

/// From 0 to 1, and 0 where the quotient is not a number.
double clampedShare(double part, double whole) {
    return whole == 0 ? 0 : std::clamp(part / whole, 0.0, 1.0);
}

}  // namespace

SweptBrush::SweptBrush(const Brush& brush, const Dab& dab)
    : shape_(brush.shape),
      material_(std::max<MaterialId>(brush.material, 1)),
      radius_(brush.size / 2.0 + brushSwelling),
      start_(dab.from),
      way_(dab.to - dab.from) {
    dab.normal.cwiseAbs().maxCoeff(&axis_);
    for (int axis = 0; shape_ == BrushShape::Cube && axis < 3; ++axis) {
        slabs_.push_back({Vec3::Unit(axis), radius_ + std::abs(way_[axis]) / 2});
        const Vec3 across = Vec3::Unit(axis).cross(way_);
        if (across.norm() > brushSwelling) {
            slabs_.push_back({across.normalized(), radius_ * across.normalized().lpNorm<1>()});
        }
    }
}

double SweptBrush::depthAt(const Vec3& point) const {
    const Vec3 offset = point - start_;
    if (shape_ == BrushShape::Sphere) {
        return radius_ - distanceToSegment(offset, Vec3::Zero(), way_);
    }
    if (shape_ == BrushShape::Cylinder) {
        return depthInCylinder(offset);
    }
    const Vec3 fromMiddle = offset - way_ / 2;
    double depth = std::numeric_limits<double>::infinity();
    for (const Slab& slab : slabs_) {
        depth = std::min(depth, slab.halfWidth - std::abs(slab.normal.dot(fromMiddle)));
    }
    return depth;
}

/// The larger of the distances across and along the axis is least at the moment when one of them
/// is, or when they are equal.
double SweptBrush::depthInCylinder(const Vec3& offset) const {
    const Vec2 across(offset[(axis_ + 1) % 3], offset[(axis_ + 2) % 3]);
    const Vec2 wayAcross(way_[(axis_ + 1) % 3], way_[(axis_ + 2) % 3]);
    const double along = offset[axis_];
    const double wayAlong = way_[axis_];

    const double square = wayAcross.squaredNorm() - wayAlong * wayAlong;
    const double halfLinear = across.dot(wayAcross) - along * wayAlong;
    const double constant = across.squaredNorm() - along * along;
    const double root = std::sqrt(std::max(0.0, halfLinear * halfLinear - square * constant));
    const double larger = halfLinear + std::copysign(root, halfLinear);

    double least = std::numeric_limits<double>::infinity();
    for (const double moment : {clampedShare(across.dot(wayAcross), wayAcross.squaredNorm()),
                                clampedShare(along, wayAlong), clampedShare(larger, square),
                                clampedShare(constant, larger)}) {
        const double height = along - moment * wayAlong;
        least =
            std::min(least, std::max((across - moment * wayAcross).squaredNorm(), height * height));
    }
    return radius_ - std::sqrt(least);
}

CellBox SweptBrush::bounds() const {
    const Vec3 end = start_ + way_;
    return {cellAt(start_.cwiseMin(end).array() - radius_),
            cellAt(start_.cwiseMax(end).array() + radius_)};
}

}  // namespace formwright
