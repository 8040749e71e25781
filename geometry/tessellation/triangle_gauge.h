#pragma once

#include "geometry/tessellation/bulge_gauge.h"

namespace formwright {

/// The greatest height of a quadratic over a triangle, given that it is zero at the corners and
/// has these heights at the middles of the edges.
inline double quadraticPeak(double a, double b, double c) {
    const double onEdges = std::max({std::abs(a), std::abs(b), std::abs(c)});
    const std::array shares{a * (b + c - a), b * (c + a - b), c * (a + b - c)};
    const bool peaksInside = shares[0] > 0 && shares[1] > 0 && shares[2] > 0;
    return peaksInside ? std::abs(4 * a * b * c) / (shares[0] + shares[1] + shares[2]) : onEdges;
}

/// How far the surface is from a triangle, and where.
struct Gap {
    double distance = 0;
    Vec3 shares = Vec3::Constant(1.0 / 3);  ///< Of the triangle's corners, in the parameters.
};

/// Measures the triangles of a patch's mesh against its surface.
class TriangleGauge {
public:
    /// The mesh may grow while the gauge is in use.
    TriangleGauge(const PatchSurface& surface, const PatchMesh& mesh, double limit);

    /// The triangles that need measuring, in order. The others are plainly within the limit.
    std::vector<std::uint32_t> doubtful();

    /// The distance is accurate only when it is near the limit.
    Gap measure(const Triangle& triangle);

    bool holds(const Triangle& triangle) { return measure(triangle).distance <= limit_; }

private:
    Gap search(const Triangle& triangle) const;

    const PatchSurface& surface_;
    const PatchMesh& mesh_;
    double limit_;
    BulgeGauge bulges_;
};

}  // namespace formwright
