#pragma once

#include "geometry/tessellation/lone_patch.h"
#include "geometry/tessellation/patch_side.h"

namespace formwright {

/// The final surface over one patch.
///
/// Detail follows each patch's own normal and UVs, which would tear creases, UV seams and poles
/// open. So on its border a patch takes the mean of what all patches there ask for, and a Coons
/// blend fades the difference out toward its middle.
class PatchSurface {
public:
    /// `patches` must outlive it.
    PatchSurface(LonePatches& patches, const PatchRef& reference);

    const LonePatch& patch() const { return patch_; }
    bool hasDetail() const { return !seams_.empty(); }

    Vec3 position(const Vec2& place) const;
    SurfacePoint at(const Vec2& place) const;

    /// The corners of `stepsU` by `stepsV` even cells, u fastest.
    std::vector<SurfacePoint> grid(int stepsU, int stepsV, StepMethod method,
                                   const Context& context) const;

    /// Even steps along a side. Every patch that shares the side gets the same bits.
    std::vector<Vec3> side(int side, int steps, StepMethod method) const;

private:
    /// A side, in the direction that all its uses agree on.
    struct Seam {
        std::vector<std::pair<const LonePatch*, BorderUse>> uses;
        std::array<Vec3, 2> ends;      ///< The offsets agreed for its corners.
        std::array<Vec3, 2> endFixes;  ///< What those add to its own means there.
        bool reversed = false;         ///< This patch runs the other way.
        bool isPole = false;
        bool isSmooth = false;  ///< This patch's own offsets are the agreed ones.

        Vec3 meanAt(double t) const;
        Vec3 offsetAt(double t) const;
    };

    Seam makeSeam(LonePatches& patches, std::uint32_t number, int side,
                  const std::array<Vec3, 4>& corners) const;
    Vec3 sideFix(int side, double t) const;
    Vec3 borderFix(const Vec2& place) const;
    Vec3 detailedNormal(const Vec2& place, const Vec3& here) const;

    const LonePatch& patch_;
    std::vector<Seam> seams_;  ///< Empty if neither it nor a neighbour has detail.
    std::array<Vec3, 4> cornerFixes_;
};

}  // namespace formwright
