#include "geometry/curves/outline_graph.h"

#include <algorithm>

#include "geometry/core/error.h"

namespace formwright {

std::vector<double> heightsAcross(const Polylines& lines, int count) {
    const Box bounds = boundsOf(lines.points);
    int thinnest = 2;
    for (const int axis : {1, 0}) {
        thinnest = bounds.sizes()[axis] < bounds.sizes()[thinnest] ? axis : thinnest;
    }
    const int across = thinnest == 0 ? 2 : 0;
    const int up = thinnest == 1 ? 2 : 1;
    if (!(bounds.sizes()[across] > 0 && bounds.sizes()[up] > 0)) {
        throw InvalidInput(message("the curve of its profile must have both width and height"));
    }
    const auto placeOf = [&](const Vec3f& point) {
        const Vec3 share =
            (point.cast<double>() - bounds.min()).cwiseQuotient(bounds.sizes().cwiseMax(1e-300));
        return Vec2((count - 1) * share[across], up == 2 ? 1 - share[up] : share[up]);
    };
    // Where the lines pass more than once, the lowest counts.
    std::vector<double> heights(count, 1);
    for (std::size_t point = 1; point < lines.points.size(); ++point) {
        if (std::ranges::binary_search(lines.ends, point)) {
            continue;
        }
        const auto [left, right] =
            std::ranges::minmax({placeOf(lines.points[point - 1]), placeOf(lines.points[point])},
                                {}, [](const Vec2& place) { return place.x(); });
        for (int step = static_cast<int>(std::ceil(left.x())); step <= right.x(); ++step) {
            const double along =
                right.x() > left.x() ? (step - left.x()) / (right.x() - left.x()) : 0;
            heights[step] = std::min(heights[step], std::lerp(left.y(), right.y(), along));
        }
    }
    return heights;
}

}  // namespace formwright
