#pragma once

#include <optional>
#include <span>

#include "geometry/core/box_tree.h"
#include "geometry/cracks/skeleton.h"

namespace formwright {

/// Half of a groove's section, from the middle to the rim.
struct GrooveProfile {
    /// Each is a share of the half width, and the share of the depth there. They run from x = 0 to
    /// the rim at (1, 0).
    std::vector<Vec2> points{{0, 1}, {1, 0}};

    static GrooveProfile rounded();
    double depthAt(double share) const;
};

/// The grooves of a skeleton as a shape in space. Each function reads some pieces, which must be in
/// rising order and include all that are near. Any others among them make no difference.
class Grooves {
public:
    using Near = std::span<const std::uint32_t>;

    Grooves(std::span<const GroovePiece> pieces, const GrooveProfile& profile);

    const GrooveProfile& profile() const { return profile_; }

    /// Those that may reach within `margin` of a box.
    void find(const Box& box, double margin, std::vector<std::uint32_t>& found) const;

    /// Adds those of `near` that may reach within `margin` of a point to `kept`.
    void keepNear(Near near, const Vec3& point, double margin,
                  std::vector<std::uint32_t>& kept) const;

    /// Whether an edge is too long for a groove that it is near. Pieces up to half its length from
    /// it are near, so a groove within a large face is found.
    bool needsSplit(Near near, const Vec3& from, const Vec3& to) const;

    /// The share of the way at which an edge crosses the middle of a groove.
    std::optional<double> middleAlong(Near near, const Vec3& from, const Vec3& to) const;

    /// The same for the line at a share of the half width. At 1, that is the rim.
    std::optional<double> levelAlong(Near near, const Vec3& from, const Vec3& to,
                                     double level) const;

    /// How a point of the surface moves.
    Vec3 moveOf(Near near, const Vec3& point) const;

private:
    struct Ball {
        Vec3 centre;
        double radius;
    };

    bool reachesEdge(std::uint32_t piece, const Vec3& from, const Vec3& to, double margin) const;

    std::span<const GroovePiece> pieces_;
    const GrooveProfile& profile_;
    std::vector<Ball> balls_;  ///< Round each piece, out to its rims.
    BoxTree tree_;
};

}  // namespace formwright
