#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "geometry/core/hash.h"
#include "geometry/splines/continuity.h"
#include "geometry/splines/knots.h"

namespace formwright {

/// A finer grid of control points over one region of a quilt, which rides on the surface beneath
/// it (Forsey and Bartels, 1988).
struct DetailLayer {
    /// The region's corners. (0, 0) is the quilt's first corner, and each patch is one unit.
    Vec2 from = Vec2::Zero();
    Vec2 to = Vec2::Ones();
    int columns = 0;
    int rows = 0;
    std::vector<Vec3> offsets{};  ///< u fastest: along du, across it, and along the normal.

    bool operator==(const DetailLayer&) const = default;
};

/// All of a quilt but its control points.
struct QuiltTraits {
    /// A direction with knots is a B-spline, whose spans are its patches. One without is a chain
    /// of Bézier patches.
    Knots knotsU{};
    Knots knotsV{};

    // Each of these is empty, or has an entry for every point of the grid.
    std::vector<double> weights{};
    std::vector<Vec2> uvs{};
    std::vector<Vec2> lightmapUvs{};
    std::vector<Vec3> normals{};
    std::vector<Vec3> colours{};

    /// How each line of constant u, or of constant v, is kept, from the first side to the last:
    /// one more than there are patches. Empty means G0 throughout. At a side it joins the quilt
    /// to whatever shares that side's points.
    std::vector<Continuity> seamsU{};
    std::vector<Continuity> seamsV{};

    std::vector<DetailLayer> layers{};
    std::string shader{};  ///< The name of its material.

    bool operator==(const QuiltTraits&) const = default;
};

/// Calls visit(key, list) for each list of vectors that is interpolated as the positions are.
template <typename Traits, typename Visit>
void forEachAttribute(Traits& traits, const Visit& visit) {
    visit("uvs", traits.uvs);
    visit("lightmap_uvs", traits.lightmapUvs);
    visit("normals", traits.normals);
    visit("colours", traits.colours);
}

/// A grid of patches of one degree, in which neighbours share control points. A lone patch is a
/// quilt of one. The front is the side that du x dv points to.
template <typename Point>
struct BasicQuilt {
    int degreeU = 3;
    int degreeV = 3;
    int patchesU = 1;
    int patchesV = 1;

    /// u fastest. A Bézier direction wraps by repeating its first column or row, and a B-spline
    /// by repeating as many as its degree.
    std::vector<Point> points{};
    QuiltTraits traits{};

    int columns() const { return lineCount(degreeU, patchesU, traits.knotsU); }
    int rows() const { return lineCount(degreeV, patchesV, traits.knotsV); }
    const Point& at(int column, int row) const { return points[row * columns() + column]; }
    bool isBezier() const { return traits.knotsU.empty() && traits.knotsV.empty(); }

    bool operator==(const BasicQuilt&) const = default;

private:
    static int lineCount(int degree, int patches, const Knots& knots) {
        return knots.empty() ? degree * patches + 1 : static_cast<int>(knots.size()) - degree - 1;
    }
};

/// A quilt of a net: its points are indices into the net's pool.
using Quilt = BasicQuilt<std::uint32_t>;

/// A quilt that holds its own points, as a file or a generator gives it.
using LooseQuilt = BasicQuilt<Vec3>;

/// The same quilt over as many other points.
template <typename To, typename From>
BasicQuilt<To> withPoints(const BasicQuilt<From>& quilt, std::vector<To> points) {
    return {quilt.degreeU,  quilt.degreeV,     quilt.patchesU,
            quilt.patchesV, std::move(points), quilt.traits};
}

enum class Direction { U, V };

/// Replaces the columns (for U) or the rows by blends of the old ones, with their weights and
/// attributes. The caller then sets that direction's degree, patches, knots and seams to match.
LooseQuilt blendLines(const LooseQuilt& quilt, Direction direction,
                      const std::vector<Blend>& blends);

/// The same surface as Bézier patches.
LooseQuilt asBezier(LooseQuilt quilt);

/// Throws InvalidInput unless its degrees, counts, knots, weights and attributes fit together.
void validate(const Quilt& quilt);

Hash hashOfQuilt(const Quilt& quilt);

}  // namespace formwright
