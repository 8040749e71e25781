#pragma once

#include "geometry/sculpting/brush.h"
#include "geometry/sculpting/implicit_solid.h"

namespace formwright {

/// All the space that a brush passes through in one dab.
class SweptBrush final : public ImplicitSolid {
public:
    SweptBrush(const Brush& brush, const Dab& dab);

    double depthAt(const Vec3& point) const override;
    MaterialId materialAt(const Cell&) const override { return material_; }
    MaterialId onlyMaterial() const override { return material_; }

    /// Holds the voxels inside it. Throws LimitExceeded if it reaches off the grid.
    CellBox bounds() const;

private:
    /// The space between two parallel sides.
    struct Slab {
        Vec3 normal;
        double halfWidth;
    };

    double depthInCylinder(const Vec3& offset) const;

    BrushShape shape_;
    MaterialId material_;
    double radius_;
    Vec3 start_;
    Vec3 way_;
    int axis_ = 0;             ///< Of a cylinder.
    std::vector<Slab> slabs_;  ///< A swept cube is what they share.
};

}  // namespace formwright
