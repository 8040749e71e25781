#include "geometry/quilting/welding.h"

#include <algorithm>
#include <numeric>

#include "geometry/core/error.h"
#include "geometry/quilting/seam_graph.h"

namespace formwright {
namespace {

Indices pickedOrAll(const ControlNet& net, Picked picked) {
    if (!picked.empty()) {
        return {picked.begin(), picked.end()};
    }
    Indices all(net.points().size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Each point joins the first leader within the distance, so a dense row does not chain into one.
std::vector<Indices> clustersOf(const PointArray& points, const Indices& indices, double distance) {
    using Cell = std::array<double, 3>;
    const double width = std::max(distance, 1e-9);
    std::map<Cell, std::vector<std::size_t>> leaders;
    std::vector<Indices> clusters;
    for (const std::uint32_t index : indices) {
        const Vec3 scaled = points[index] / (2 * width);
        const Vec3 low = (scaled.array() - 0.5).floor();
        std::size_t found = clusters.size();
        for (int corner = 0; corner < 8; ++corner) {
            const auto cell = leaders.find(
                {low.x() + (corner & 1), low.y() + (corner >> 1 & 1), low.z() + (corner >> 2)});
            for (const std::size_t cluster :
                 cell == leaders.end() ? std::span<std::size_t>() : cell->second) {
                if ((points[clusters[cluster][0]] - points[index]).norm() <= distance) {
                    found = std::min(found, cluster);
                }
            }
        }
        if (found == clusters.size()) {
            leaders[{std::floor(scaled.x()), std::floor(scaled.y()), std::floor(scaled.z())}]
                .push_back(found);
            clusters.emplace_back();
        }
        clusters[found].push_back(index);
    }
    std::erase_if(clusters, [](const Indices& cluster) { return cluster.size() < 2; });
    return clusters;
}

/// The points are dragged together first, so that their handles come along.
NetEdit welded(const ControlNet& net, const std::vector<Indices>& clusters,
               const Indices& selection) {
    const PointArray& points = net.points();
    std::vector<PointMove> moves;
    Indices leaders = pickedOrAll(net, {});
    for (const Indices& cluster : clusters) {
        Vec3 spread = Vec3::Zero();
        for (const std::uint32_t index : cluster) {
            spread += points[index] - points[cluster[0]];
        }
        for (const std::uint32_t index : cluster) {
            moves.push_back({index, points[cluster[0]] + spread / cluster.size()});
            leaders[index] = cluster[0];
        }
    }
    Sewing sewing(net.withPoints(points.moved(SeamGraph(net).keep(points, moves))));
    for (Quilt& quilt : sewing.quilts) {
        for (std::uint32_t& point : quilt.points) {
            point = leaders[point];
        }
    }
    return sewing.finish(selection);
}

/// Returns the freed quilts' points, or none if they shared nothing with the others.
Indices freeWholeQuilts(Sewing& sewing, Picked picked) {
    const auto isPicked = [picked](std::uint32_t point) {
        return std::ranges::binary_search(picked, point);
    };
    std::vector<int> whole;
    std::vector<Quilt> freed;
    std::vector<bool> usedElsewhere(sewing.points.size(), false);
    for (int number = 0; number < std::ssize(sewing.quilts); ++number) {
        const Quilt& quilt = sewing.quilts[number];
        if (std::ranges::all_of(quilt.points, isPicked)) {
            whole.push_back(number);
            freed.push_back(quilt);
        } else {
            for (const std::uint32_t point : quilt.points) {
                usedElsewhere[point] = true;
            }
        }
    }
    if (std::ranges::none_of(pointsOfQuilts(sewing.quilts, whole),
                             [&](std::uint32_t point) { return usedElsewhere[point]; })) {
        return {};
    }
    sewing.detach(freed);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        sewing.quilts[whole[i]] = std::move(freed[i]);
    }
    return pointsOfQuilts(sewing.quilts, whole);
}

/// Gives a copy of each point to every later quilt that uses it, or to every later use. Returns
/// the last copy of each.
Indices part(Sewing& sewing, const PointUses& uses, const Indices& points, bool withinQuilts) {
    Indices freed;
    for (const std::uint32_t point : points) {
        std::uint32_t copy = point;
        for (std::size_t i = 1; i < uses[point].size(); ++i) {
            const PointUse& use = uses[point][i];
            if (withinQuilts || use.quilt != uses[point][i - 1].quilt) {
                copy = sewing.add(Vec3(sewing.points[point]));
            }
            sewing.quilts[use.quilt].points[use.slot] = copy;
        }
        if (copy != point) {
            freed.push_back(copy);
        }
    }
    return freed;
}

}  // namespace

NetEdit weldPoints(const ControlNet& net, Picked picked) {
    if (picked.size() < 2) {
        throw InvalidInput(message("select two or more points to weld into one"));
    }
    return welded(net, {Indices(picked.begin(), picked.end())}, {picked.front()});
}

NetEdit weldNearby(const ControlNet& net, Picked picked, double distance) {
    const std::vector<Indices> clusters =
        clustersOf(net.points(), pickedOrAll(net, picked), distance);
    if (clusters.empty()) {
        throw InvalidInput(message("no two points are within %1 of each other: raise the distance")
                               .with(distance));
    }
    return welded(net, clusters, {picked.begin(), picked.end()});
}

NetEdit unweldPoints(const ControlNet& net, Picked picked) {
    Sewing sewing(net);
    Indices freed = freeWholeQuilts(sewing, picked);
    for (const bool withinQuilts : {false, true}) {
        if (freed.empty()) {
            freed = part(sewing, usesOf(net), pickedOrAll(net, picked), withinQuilts);
        }
    }
    if (freed.empty()) {
        throw InvalidInput(message("these points are not welded: select some where quilts meet"));
    }
    return sewing.finish(freed);
}

}  // namespace formwright
