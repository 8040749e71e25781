#pragma once

#include <vector>

#include "geometry/core/context.h"
#include "geometry/patches/bezier_patch.h"
#include "geometry/tessellation/stepping.h"

namespace formwright {

struct SurfacePoint {
    Vec3 position;
    Vec3 normal;  ///< Of unit length.
};

/// A point of a surface, with the derivatives there.
struct TangentPoint {
    Vec3 position;
    Vec3 du;
    Vec3 dv;
};

/// Finds many points of one patch, rational or not, in double precision.
class PatchEvaluator {
public:
    explicit PatchEvaluator(BezierPatch patch);

    const BezierPatch& patch() const { return patch_; }

    /// False if the whole patch is a curve or a point.
    bool hasArea() const { return hasArea_; }

    Vec3 position(const Vec2& place) const;
    TangentPoint tangents(const Vec2& place) const;

    /// The unit normal, given the tangents there. Where they give none it is the limit from inside.
    Vec3 normal(const Vec2& place, const Vec3& du, const Vec3& dv) const;

    /// The corners of `stepsU` by `stepsV` even cells, u fastest.
    std::vector<SurfacePoint> grid(int stepsU, int stepsV, StepMethod method,
                                   const Context& context) const;

private:
    // Inline, because a public function of a position-independent library never is.
    inline Vec3 unitNormal(const Vec2& place, const Vec3& du, const Vec3& dv) const;
    inline bool isSound(const Vec3& cross, const Vec3& du, const Vec3& dv) const;
    Vec3 limitNormal(const Vec2& place) const;
    inline TangentPoint project(const Weighted& point, const Weighted& du,
                                const Weighted& dv) const;

    BezierPatch patch_;
    std::vector<Weighted> offsets_;  ///< From the first point, so that far patches lose no digits.
    double leastCross_ = 0;          ///< A shorter product of tangents is only rounding error.
    Vec3 middleNormal_ = Vec3::UnitY();
    bool hasArea_ = false;
};

}  // namespace formwright
