#pragma once

#include <cstddef>
#include <vector>

#include "geometry/core/disjoint_sets.h"
#include "geometry/patches/quilt.h"

namespace formwright {

/// A column or a row of patches, continued across every side that it shares with another quilt,
/// is a strip. If all of a strip is cut into as many pieces, every corner meets only corners.
class Strips {
public:
    /// The quilts must be Bézier quilts. Every strip starts in one piece.
    explicit Strips(const std::vector<LooseQuilt>& quilts);

    /// Into how many pieces that patch of the quilt is cut along the direction.
    int& pieces(std::size_t quilt, Direction direction, int patch) {
        return pieces_[joined_.find(stripOf(quilt, direction, patch))];
    }

private:
    std::size_t stripOf(std::size_t quilt, Direction direction, int patch) const {
        return firsts_[2 * quilt + (direction == Direction::V ? 1 : 0)] + patch;
    }

    std::vector<std::size_t> firsts_;  ///< Of each quilt's columns, and of its rows.
    DisjointSets joined_;
    std::vector<int> pieces_;
};

}  // namespace formwright
