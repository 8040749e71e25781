#pragma once

#include <map>

#include "geometry/quilting/picking.h"

namespace formwright {

/// No edit makes a net of more control points than this.
inline constexpr double mostControlPoints = 4e6;

/// The mark for a new seam, which Sewing::finish() lowers to what the points keep. Flat facets
/// that were kept smooth could never be bent.
inline Continuity smoothestSeam(int degree) {
    return degree > 1 ? Continuity::C1 : Continuity::G0;
}

/// What an edit made, and the points to select in it.
struct NetEdit {
    ControlNet net;
    Indices selection{};
};

/// A net while it is being edited. Which points are shared is decided by how they were made, never
/// by where they are, so an edit neither welds what was apart nor parts what was welded.
class Sewing {
public:
    explicit Sewing(const ControlNet& net);

    std::vector<Vec3> points;
    std::vector<Quilt> quilts;

    std::uint32_t add(const Vec3& position);

    /// An affine blend of other points. Neighbours that make it from the same ones, at the same
    /// place, get the same point.
    std::uint32_t derive(Indices parents, const Vec3& position);

    std::uint32_t midpoint(std::uint32_t a, std::uint32_t b);

    /// As blendLines(), for a quilt over these points. Throws LimitExceeded if it is too large.
    Quilt blendLines(const Quilt& quilt, Direction direction, const std::vector<Blend>& blends);

    /// Gives quilts points of their own, which they share as they shared the old ones.
    void detach(std::span<Quilt> detached);

    /// Throws LimitExceeded unless there is room for so many more points.
    void requireRoom(double count) const;

    /// The net as it stands, with every index kept.
    ControlNet net() const;

    /// Drops unused points, and lowers the marks of seams that are no longer smooth.
    NetEdit finish(const Indices& selection = {}) const;

private:
    std::vector<Material> materials_;
    std::multimap<Indices, std::uint32_t> derived_;
};

/// The quilt with these lines of its own, in this order, and their weights and attributes. The
/// caller then sets that direction's degree, patches, knots and seams to match.
Quilt withLines(const Quilt& quilt, Direction direction, const std::vector<int>& lines);

}  // namespace formwright
