#pragma once

#include <map>

#include "geometry/patches/quilt_axis.h"
#include "geometry/patches/seam_finder.h"
#include "geometry/quilting/picking.h"

namespace formwright {

/// A column (for U) or a row of a quilt's patches, as met on a walk from another.
struct Band {
    int quilt;
    Direction direction;
    int patch;
    bool backward = false;  ///< Its parameter runs against that of the band where the walk began.

    auto operator<=>(const Band&) const = default;
};

/// A stretch of a quilt's side that no other patch shares.
struct Rim {
    int quilt;
    Direction direction;  ///< U for a column.
    bool atEnd;
    int first;  ///< Its patches, up to but not including `last`.
    int last;

    /// Its column or row of control points in that quilt, and the one next to it.
    int lineIn(const Quilt& own) const { return atEnd ? Axis(own, direction).lines() - 1 : 0; }
    int innerLineIn(const Quilt& own) const { return atEnd ? lineIn(own) - 1 : 1; }

    auto operator<=>(const Rim&) const = default;
};

/// Which patches share a side. The quilts must outlive it unchanged.
class PatchSides {
public:
    explicit PatchSides(const std::vector<Quilt>& quilts);

    /// The bands that a cut along this one runs on through, itself first.
    std::vector<Band> ribbon(const Band& start) const;

    /// The open stretches of a quilt's sides. A wrap and a pole are not open.
    std::vector<Rim> rims(int quilt) const;

private:
    /// Calls visit(points, backward) for each side along which patches of the band meet or end.
    template <typename Visit>
    void forEachSide(const Band& band, const Visit& visit) const;

    /// The control points that shape a patch's side on a line, in whichever order sorts first, and
    /// whether that is backward.
    std::pair<Indices, bool> sideOf(const Band& band, int line) const;

    /// For each quilt and direction.
    struct Layout {
        std::vector<int> firstLines;   ///< Of each patch.
        std::vector<int> borderLines;  ///< With the first and the last line, always.
    };
    const Layout& layout(int quilt, Direction direction) const;

    const std::vector<Quilt>& quilts_;
    std::vector<Layout> layouts_;
    std::map<Indices, std::vector<Band>> sharers_;
};

/// A rim's control points, counter-clockwise round its quilt as seen from the front.
Indices pointsOf(const std::vector<Quilt>& quilts, const Rim& rim);

/// The rims that lie on the lines which the points pick out. See linesAlong().
std::vector<Rim> pickedRims(const ControlNet& net, const PatchSides& sides, Picked picked);

/// A quilt of three equal rows, quadratic in v, whose first row joins a rim and faces as its quilt
/// does. The caller puts the other two somewhere. The quilt must be clamped.
Quilt skirtOf(const Quilt& quilt, const Rim& rim);

}  // namespace formwright
