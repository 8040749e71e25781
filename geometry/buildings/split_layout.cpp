#include "geometry/buildings/split_layout.h"

#include <algorithm>
#include <cmath>

#include "geometry/core/error.h"

namespace formwright::cga {

namespace {

/// Neighbouring sizes that repeat together, or that do not repeat.
struct Run {
    std::size_t first;
    std::size_t end;
    bool repeats;
    double fixed = 0;
    double floating = 0;
    double copies = 1;
    double room = INFINITY;

    double period() const { return fixed + floating; }
};

std::vector<Run> runsOf(std::span<const SplitSize> sizes) {
    std::vector<Run> runs;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        if (index == 0 || sizes[index].repeat != sizes[index - 1].repeat) {
            runs.push_back({index, index, sizes[index].repeat > 0});
        }
        runs.back().end = index + 1;
        (sizes[index].floats ? runs.back().floating : runs.back().fixed) +=
            std::max(sizes[index].size, 0.0);
    }
    std::erase_if(runs, [](const Run& run) { return run.period() == 0; });
    return runs;
}

/// `others` is the floating length outside the repeats that stretches along with this one.
double copiesOf(const Run& run, double room, double others) {
    const double least = run.floating > 0 ? 1 : 0;
    const double fewer = std::max(least, std::floor((room - others) / run.period()));
    const auto stretch = [&](double copies) {
        return (room - copies * run.fixed) / (others + copies * run.floating);
    };
    const bool takesMore = stretch(fewer + 1) > 0 &&
                           std::abs(stretch(fewer + 1) - 1) < std::abs(stretch(fewer) - 1) - 1e-12;
    return takesMore ? fewer + 1 : fewer;
}

void countCopies(std::vector<Run>& runs, double length) {
    double room = length;
    double others = 0;
    double periods = 0;
    bool anyFloats = false;
    for (const Run& run : runs) {
        room -= run.repeats ? 0 : run.fixed;
        others += run.repeats ? 0 : run.floating;
        periods += run.repeats ? run.period() : 0;
        anyFloats |= run.floating > 0;
    }
    for (Run& run : runs) {
        if (!run.repeats) {
            continue;
        }
        const double share = run.period() / periods;
        const double own = std::max(room, 0.0) * share;
        if (!anyFloats) {
            run.room = own;
            run.copies = std::ceil(own / run.period() - 1e-9);
        } else if (run.floating == 0 && others == 0) {
            run.copies = std::floor(own / run.period() + 1e-9);
        } else {
            run.copies = copiesOf(run, own, others * share);
        }
    }
}

}  // namespace

std::vector<SplitPiece> layOutSplit(std::span<const SplitSize> sizes, double length) {
    std::vector<Run> runs = runsOf(sizes);
    countCopies(runs, length);
    double fixed = 0;
    double floating = 0;
    double count = 0;
    for (const Run& run : runs) {
        fixed += run.copies * run.fixed;
        floating += run.copies * run.floating;
        count += run.copies * static_cast<double>(run.end - run.first);
    }
    if (!(count <= maxSplitPieces)) {
        throw LimitExceeded(message("the split would make %1 pieces, and the limit is %2")
                                .with(count, maxSplitPieces));
    }
    const double stretch = floating > 0 ? std::max(0.0, (length - fixed) / floating) : 0;
    const double hair = 1e-9 * length;
    std::vector<SplitPiece> pieces;
    pieces.reserve(static_cast<std::size_t>(count));
    double place = 0;
    for (const Run& run : runs) {
        const double end = std::min(length, place + run.room);
        for (std::size_t copy = 0; copy < static_cast<std::size_t>(run.copies); ++copy) {
            for (std::size_t entry = run.first; entry < run.end; ++entry) {
                const double next = place + sizes[entry].size * (sizes[entry].floats ? stretch : 1);
                const double to = next > end - hair ? end : next;
                if (to > place + hair) {
                    pieces.push_back({entry, std::exchange(place, to), to});
                }
            }
        }
    }
    return pieces;
}

}  // namespace formwright::cga
