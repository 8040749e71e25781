#pragma once

#include "geometry/crawling/plan.h"

namespace formwright {

/// How often the nodes of a lattice round a ground have been visited. The lattice is as coarse as
/// the paths' steps, whatever the mesh is like.
class Traffic {
public:
    explicit Traffic(const Ground& ground);

    /// As if `weight` curves had gone that way.
    void add(const CrawlCurve& curve, float weight);

    /// About how many curves pass within half a spacing of a point of the surface.
    float near(const Vec3f& position) const;

    float spacing() const { return spacing_; }

private:
    /// Calls `visit` with the index and the weight of each node round a point.
    template <typename Visit>
    void forEachNode(const Vec3f& position, const Visit& visit) const;

    const Ground& ground_;
    float spacing_;
    Vec3f origin_;
    Eigen::Array3i counts_;
    std::vector<Vec2f> nodes_;  ///< The length of curves, and the area of ground, near each.
};

}  // namespace formwright
