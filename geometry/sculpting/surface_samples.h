#pragma once

#include "geometry/voxels/volume.h"

namespace formwright {

/// A crossing, which stands for about one square voxel of the surface around it.
struct SurfaceSample {
    Vec3f position;  ///< From the origin of its SurfaceSamples.
    Vec3f normal;
    Cell voxel;  ///< At the solid end of its edge.
    std::uint8_t axis;

    /// The way to a point from the nearest part of that square.
    Vec3f wayTo(const Vec3f& point) const;
};

/// The crossings in a box of a volume, in a tree of boxes.
class SurfaceSamples {
public:
    SurfaceSamples(const Volume& volume, const CellBox& box);

    bool empty() const { return samples_.empty(); }

    /// A point of the volume as the samples have theirs.
    Vec3f local(const Vec3& point) const { return (point - origin_).cast<float>(); }

    /// Null if none is within `limit`. Ties are settled alike in every box.
    const SurfaceSample* nearest(const Vec3f& point, float limit) const;

    void findWithin(const Vec3f& point, float radius,
                    std::vector<const SurfaceSample*>& found) const;

private:
    struct Node {
        Eigen::Array4f low;
        Eigen::Array4f high;
        int first;  ///< Of its samples if it is a leaf, or else of its two children.
        int count;  ///< 0 unless it is a leaf.
    };

    void build(int node, int first, int count);

    /// Visits the samples of the leaves within the root of `squaredLimit`, which `visit` may lower.
    template <typename Visit>
    void search(const Vec3f& point, const float& squaredLimit, const Visit& visit) const;

    Vec3 origin_;
    std::vector<SurfaceSample> samples_;
    std::vector<Node> nodes_;
};

}  // namespace formwright
