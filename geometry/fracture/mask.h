#pragma once

#include <functional>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// A height from -1 to 1 over the plane. A unit spans the piece that is being cut.
using MaskProfile = std::function<double(const Vec2& place)>;

/// A surface that parts space in two, with a chart that lays it flat.
class Mask {
public:
    virtual ~Mask() = default;

    /// About the distance from it: positive on one side, and negative on the other.
    virtual double heightOf(const Vec3& point) const = 0;

    /// Whether it might meet an edge, or a face of which that is one of the longer sides. What
    /// holds for a part of an edge holds for the whole, or splitting such edges might never end.
    virtual bool mayMeet(const Vec3& from, const Vec3& to) const = 0;

    /// A face misses it if all its corners lie farther than this to one side.
    virtual double clearHeight() const { return INFINITY; }

    /// What is counter-clockwise in the chart faces the positive side.
    virtual Vec2 chartOf(const Vec3& point) const = 0;
    virtual Vec3 pointAt(const Vec2& place) const = 0;

    /// Places in the chart that are enough to show its shape within an outline, and that keep away
    /// from that. Some may lie outside it.
    virtual std::vector<Vec2> samplesWithin(const std::vector<Vec2>& outline) const = 0;

    /// The longest edge that shows its shape. A flat one has no limit.
    double step() const { return step_; }
    bool isFlat() const { return std::isinf(step_); }

protected:
    explicit Mask(double step) : step_(step) {}

private:
    double step_;
};

/// How a profile is laid on a mask.
struct Relief {
    const MaskProfile* profile = nullptr;
    double size = 1;       ///< The metres to one unit of the profile.
    double amplitude = 0;  ///< In metres.
    Vec2 shift = Vec2::Zero();
    int steps = 16;  ///< To one unit.

    double at(const Vec2& place) const { return amplitude * (*profile)(place / size + shift); }
};

/// A plane, raised and lowered by a relief.
class SheetMask final : public Mask {
public:
    /// `across` must not be parallel to `normal`. The profile's first axis runs along it.
    SheetMask(const Vec3& origin, const Vec3& normal, const Vec3& across, const Relief& relief);

    void raise(double height) { origin_ += height * axes_.col(2); }

    double clearHeight() const override { return 2 * relief_.amplitude; }
    double heightOf(const Vec3& point) const override;
    bool mayMeet(const Vec3& from, const Vec3& to) const override;
    Vec2 chartOf(const Vec3& point) const override;
    Vec3 pointAt(const Vec2& place) const override;
    std::vector<Vec2> samplesWithin(const std::vector<Vec2>& outline) const override;

private:
    Vec3 origin_;
    Eigen::Matrix3d axes_;
    Relief relief_;
};

/// A sphere with a relief, which is positive outside. Its chart is stereographic, and lacks the
/// point in the direction of `pole`, so that must be clear of what is cut.
class BallMask final : public Mask {
public:
    BallMask(const Vec3& centre, double radius, const Vec3& pole, const Relief& relief);

    double heightOf(const Vec3& point) const override;
    bool mayMeet(const Vec3& from, const Vec3& to) const override;
    Vec2 chartOf(const Vec3& point) const override;
    Vec3 pointAt(const Vec2& place) const override;
    std::vector<Vec2> samplesWithin(const std::vector<Vec2>& outline) const override;

private:
    /// `direction` is of unit length, in the mask's own axes.
    double radiusToward(const Vec3& direction) const;

    Vec3 centre_;
    double radius_;
    Eigen::Matrix3d axes_;
    Relief relief_;
};

}  // namespace formwright
