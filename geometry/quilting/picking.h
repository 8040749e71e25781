#pragma once

#include <span>
#include <vector>

#include "geometry/core/grouped.h"
#include "geometry/patches/control_net.h"

/// What a selection of control points stands for.
namespace formwright {

using Indices = std::vector<std::uint32_t>;

/// Selected points of a net, sorted. Unless a function says otherwise, none stands for all.
using Picked = std::span<const std::uint32_t>;

Indices sortedAndUnique(Indices indices);

/// A place in a quilt's lists.
struct PointUse {
    int quilt = 0;
    int slot = 0;
};
using PointUses = Grouped<PointUse>;

PointUses usesOf(const ControlNet& net);

/// The quilts that the points pick out, in order. A shared point speaks only for those of its
/// quilts that have the most picked, so picking a whole quilt does not pick its neighbours.
std::vector<int> pickedQuilts(const ControlNet& net, const PointUses& uses, Picked picked);
std::vector<int> pickedQuilts(const ControlNet& net, Picked picked);

/// A column (for U) or a row of control points.
struct GridLine {
    int quilt;
    Direction direction;
    int number;

    auto operator<=>(const GridLine&) const = default;
};

/// The lines of one direction that hold a picked point. A shared point counts in one quilt only.
std::vector<GridLine> linesThrough(const ControlNet& net, Picked picked, Direction direction);

/// In each picked quilt, the lines that are picked whole, or else the one that holds all of its
/// picked points, if there are two or more.
std::vector<GridLine> linesAlong(const ControlNet& net, Picked picked);

/// The points of the lines through the picked ones, carried on across seams into other quilts.
Indices pointsOfLines(const ControlNet& net, Picked picked, Direction direction);

Indices pointsOfQuilts(const std::vector<Quilt>& quilts, std::span<const int> numbers);

}  // namespace formwright
