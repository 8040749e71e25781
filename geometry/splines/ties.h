#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "geometry/core/point_array.h"
#include "geometry/splines/knots.h"

namespace formwright {

/// A condition for a smooth joint: the weighted sum of these points is zero. The weights sum to
/// zero too, so a tie still holds after its points are moved, turned or scaled together.
struct Tie {
    std::vector<Share> shares;

    /// The point that carries the others along, and that stays where it is if they can give way
    /// instead. It need not have a share. Negative for none.
    int joint = -1;
};

/// Returns the moves, with the fewest and nearest further moves that satisfy every tie they touch,
/// sorted by index. A joint carries its handles, and a handle swings the one opposite. Where that
/// would run on along a chain, as in quadratics, the nearest joints slide. Moves that contradict
/// the ties are projected onto them.
std::vector<PointMove> keepTies(const PointArray& before, std::span<const Tie> ties,
                                std::span<const PointMove> moves);

/// The least moves that make every tie hold, sorted by index. Joints move only if they must, and
/// `fixed` points only if they contradict the ties.
std::vector<PointMove> meetTies(const PointArray& points, std::span<const Tie> ties,
                                std::span<const std::uint32_t> fixed = {});

/// Ties that are made on demand, so that a drag costs only as much as those near it.
struct TieSource {
    /// The numbers of the ties that a point has a share in, or is the joint of.
    std::function<std::span<const int>(std::uint32_t point)> tiesAt;
    std::function<Tie(int number)> tie;
};

/// As keepTies(), except that a tie which was not met exactly keeps the error that it had. Ties
/// that follow from each other, as at a corner of four patches, then never disagree.
std::vector<PointMove> preserveTies(const PointArray& before, const TieSource& ties,
                                    std::span<const PointMove> moves);

}  // namespace formwright
