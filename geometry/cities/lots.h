#pragma once

#include "geometry/cities/mouths.h"
#include "geometry/core/context.h"

namespace formwright::city {

inline constexpr std::size_t maxLots = 1'000'000;  ///< With the yards.

struct Lot {
    plane::Loop outline;  ///< It starts with its longest edge on a street.
    double level;
    double density;
    std::uint64_t key;  ///< Of its place, so that a change elsewhere leaves its building alone.
};

struct Lots {
    std::vector<Lot> lots;

    /// What is left of the blocks: pieces that face no street, or are too small to build on.
    std::vector<Lot> yards;
};

std::size_t bytesOf(const Lots& lots);

struct LotOptions {
    Widths widths{};
    double area = 900;  ///< Pieces that are larger are halved. It is more in crowded places.
    std::uint64_t seed = 1;
};

/// Halves each block across its longer side, again and again. What is wet, steep or deserted is
/// left out. Throws LimitExceeded.
Lots lotsOf(const StreetGraph& graph, const Land& land, const LotOptions& options,
            const Context& context);

}  // namespace formwright::city
