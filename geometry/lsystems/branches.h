#pragma once

#include "geometry/lsystems/skeleton.h"

namespace formwright {

/// A skeleton's segments as unbroken chains. At a fork, the chain goes on along the same branch, or
/// else into the child with the most tips.
struct Branches {
    static constexpr std::uint32_t none = UINT32_MAX;

    std::vector<std::uint32_t> firsts;
    std::vector<std::uint32_t> next;  ///< For each segment.
};

Branches branchesOf(const Skeleton& skeleton);

/// One line for each chain.
Polylines linesOf(const Skeleton& skeleton);

}  // namespace formwright
