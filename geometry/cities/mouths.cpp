#include "geometry/cities/mouths.h"

#include <algorithm>

namespace formwright::city {

namespace {

using plane::cross;
using plane::leftOf;
using plane::Segment;

/// Where the left side of one street meets the right side of the next, as a point on each. They
/// differ only where the corner is too sharp for the streets' lengths.
std::array<Vec2, 2> cornerBetween(const Segment& first, double firstWidth, const Segment& second,
                                  double secondWidth) {
    const Vec2 u = first.direction();
    const Vec2 v = second.direction();
    const double sine = cross(u, v);
    const double cosine = u.dot(v);
    if (cosine < -0.9) {
        const Vec2 between =
            first.from + (firstWidth + secondWidth) / 2 * leftOf(u - v) / (1 - cosine);
        return {between, between};
    }
    const auto reach = [&](double own, double other, const Segment& street) {
        const double wanted = std::abs(sine) < 1e-9 ? 0 : (other + own * cosine) / sine;
        return std::max(std::min(wanted, 0.48 * street.length()), -1.5 * own);
    };
    return {first.from + firstWidth * leftOf(u) + reach(firstWidth, secondWidth, first) * u,
            first.from - secondWidth * leftOf(v) + reach(secondWidth, firstWidth, second) * v};
}

}  // namespace

Segment wayFrom(const StreetGraph& graph, std::uint32_t mouth) {
    const Street& street = graph.streets[mouth / 2];
    return {graph.junctions[street.ends[mouth % 2]], graph.junctions[street.ends[1 - mouth % 2]]};
}

std::vector<Mouth> mouthsOf(const StreetGraph& graph, const Widths& widths) {
    std::vector<Mouth> mouths(2 * graph.streets.size());
    std::vector<std::vector<std::pair<double, std::uint32_t>>> around(graph.junctions.size());
    for (std::uint32_t mouth = 0; mouth < mouths.size(); ++mouth) {
        const Vec2 way = wayFrom(graph, mouth).along();
        around[graph.streets[mouth / 2].ends[mouth % 2]].emplace_back(std::atan2(way.y(), way.x()),
                                                                      mouth);
    }
    for (auto& ring : around) {
        std::ranges::sort(ring);
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const std::uint32_t first = ring[index].second;
            const std::uint32_t second = ring[(index + 1) % ring.size()].second;
            mouths[first].toLeft = second;
            mouths[second].toRight = first;
            for (const int lane : {0, 1}) {
                const double extra = lane == 0 ? widths.pavement : 0;
                const auto [left, right] = cornerBetween(
                    wayFrom(graph, first), widths.toKerb(graph.streets[first / 2]) + extra,
                    wayFrom(graph, second), widths.toKerb(graph.streets[second / 2]) + extra);
                mouths[first].section[lane] = left;
                mouths[second].section[3 - lane] = right;
            }
        }
    }
    return mouths;
}

std::vector<plane::Loop> blocksOf(const StreetGraph& graph, std::span<const Mouth> mouths) {
    std::vector<plane::Loop> blocks;
    std::vector<bool> isWalked(mouths.size());
    for (std::uint32_t start = 0; start < mouths.size(); ++start) {
        plane::Loop centres;
        plane::Loop edges;
        for (std::uint32_t mouth = start; !isWalked[mouth]; mouth = mouths[mouth ^ 1].toRight) {
            isWalked[mouth] = true;
            centres.push_back(wayFrom(graph, mouth).from);
            edges.insert(edges.end(), {mouths[mouth].section[0], mouths[mouth ^ 1].section[3]});
        }
        if (plane::signedArea(centres) > 1) {
            blocks.push_back(std::move(edges));
        }
    }
    return blocks;
}

}  // namespace formwright::city
