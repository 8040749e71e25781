#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace formwright::plane {

/// The pieces of a flat outline that lie on one side of a line in its plane. The outline may be
/// concave, and may reach holes through slits.
///
/// `depths` has each corner's distance into that side, and exactly 0 for one on the line.
/// `between(inside, outside, share)` gives a point of an edge, and `along(point)` its place on the
/// line. Two outlines that share an edge cut it at exactly the same point.
template <typename Point, typename Between, typename Along>
std::vector<std::vector<Point>> piecesWithin(std::span<const Point> corners,
                                             std::span<const double> depths, const Between& between,
                                             const Along& along) {
    const std::size_t count = corners.size();
    const auto isInside = [&](std::size_t index) { return depths[index % count] > 0; };
    const auto crossing = [&](std::size_t inside, std::size_t outside) -> Point {
        const double in = depths[inside % count];
        const double out = depths[outside % count];
        return out == 0
                   ? corners[outside % count]
                   : between(corners[inside % count], corners[outside % count], in / (in - out));
    };
    std::vector<std::vector<Point>> runs;
    for (std::size_t before = 0; before < count; ++before) {
        if (!isInside(before) && isInside(before + 1)) {
            std::vector<Point>& run = runs.emplace_back(1, crossing(before + 1, before));
            std::size_t index = before + 1;
            for (; isInside(index); ++index) {
                run.push_back(corners[index % count]);
            }
            run.push_back(crossing(index - 1, index));
        }
    }
    if (runs.empty() && count > 0 && isInside(0)) {
        runs.emplace_back(corners.begin(), corners.end());
    }
    if (runs.size() < 2) {
        return runs;
    }

    // The stretches of the line that close the pieces do not overlap, so the first place where the
    // outline leaves is joined to the first where it enters, and so on.
    std::vector<std::size_t> leaving(runs.size());
    std::iota(leaving.begin(), leaving.end(), 0);
    std::vector<std::size_t> entering = leaving;
    std::ranges::stable_sort(leaving, {}, [&](std::size_t run) { return along(runs[run].back()); });
    std::ranges::stable_sort(entering, {},
                             [&](std::size_t run) { return along(runs[run].front()); });
    std::vector<std::size_t> next(runs.size());
    for (std::size_t rank = 0; rank < runs.size(); ++rank) {
        next[leaving[rank]] = entering[rank];
    }
    std::vector<std::vector<Point>> pieces;
    for (std::size_t first = 0; first < runs.size(); ++first) {
        if (!runs[first].empty()) {
            std::vector<Point>& piece = pieces.emplace_back();
            for (std::size_t run = first; !runs[run].empty(); run = next[run]) {
                piece.insert(piece.end(), runs[run].begin(), runs[run].end());
                runs[run].clear();
            }
        }
    }
    return pieces;
}

}  // namespace formwright::plane
