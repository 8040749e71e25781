#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace formwright::cga {

inline constexpr std::size_t maxSplitPieces = 1'000'000;

/// One size of a split, in metres.
struct SplitSize {
    double size;
    bool floats;
    int repeat = 0;  ///< Neighbours with the same number above 0 repeat together.
};

struct SplitPiece {
    std::size_t entry;  ///< Which size it is.
    double from;
    double to;
};

/// Lays the sizes from the start. A repeat gets the number of copies that stretches the floating
/// sizes least, and several share their room by their lengths. Throws LimitExceeded.
std::vector<SplitPiece> layOutSplit(std::span<const SplitSize> sizes, double length);

}  // namespace formwright::cga
