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
    float near(const Wide& position) const;

    float spacing() const { return spacing_; }

private:
    /// Calls `visit` with the index and the weight of each node round a point.
    template <typename Visit>
    void forEachNode(const Wide& position, const Visit& visit) const;

    const Ground& ground_;
    float spacing_;
    Wide origin_;
    Eigen::Array4i counts_;
    std::vector<Vec2f> nodes_;  ///< The length of curves, and the area of ground, near each.
};

}  // namespace formwright
