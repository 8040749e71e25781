#include "geometry/cities/network.h"

#include <algorithm>

#include "geometry/core/error.h"

namespace formwright::city {

using plane::Segment;

Network::Network(double size, double snap, double leastAngle, const Context& context)
    : context_(context),
      snap_(snap),
      greatestCosine_(std::cos(radians(leastAngle))),
      junctionGrid_(size, std::max(4 * snap, 60.0)),
      streetGrid_(junctionGrid_) {}

bool Network::touches(std::uint32_t street, std::optional<std::uint32_t> junction) const {
    return graph_.streets[street].ends[0] == junction || graph_.streets[street].ends[1] == junction;
}

Network::End Network::endNear(const Vec2& place, std::optional<std::uint32_t> from) const {
    End end{place};
    double least = snap_;
    junctionGrid_.visit(plane::Box2(place), snap_, [&](std::uint32_t junction) {
        if (const double away = (graph_.junctions[junction] - place).norm();
            away < least && junction != from) {
            least = away;
            end = {graph_.junctions[junction], junction};
        }
    });
    if (end.junction) {
        return end;
    }
    streetGrid_.visit(plane::Box2(place), snap_, [&](std::uint32_t street) {
        const Segment segment = graph_.segmentOf(graph_.streets[street]);
        if (const double away = segment.distanceTo(place); away < least && !touches(street, from)) {
            least = away;
            end = endOn(street, segment.at(segment.shareNearest(place)));
        }
    });
    return end;
}

Network::End Network::endOn(std::uint32_t street, const Vec2& place) const {
    const auto awayOf = [&](std::uint32_t junction) {
        return (graph_.junctions[junction] - place).norm();
    };
    const std::uint32_t nearer = std::ranges::min(graph_.streets[street].ends, {}, awayOf);
    return awayOf(nearer) < snap_ ? End{graph_.junctions[nearer], nearer} : End{place, {}, street};
}

std::optional<Network::End> Network::firstInTheWay(std::uint32_t from, const End& end) const {
    const Segment line{graph_.junctions[from], end.place};
    const double clearance = 0.6 * snap_;
    std::optional<End> first;
    double earliest = 1;
    junctionGrid_.visit(line.bounds(), clearance, [&](std::uint32_t junction) {
        const Vec2& place = graph_.junctions[junction];
        const double share = line.shareNearest(place);
        if (junction != from && junction != end.junction && share > 0 && share < earliest &&
            line.distanceTo(place) < clearance) {
            earliest = share;
            first = End{place, junction};
        }
    });
    streetGrid_.visit(line.bounds(), 0, [&](std::uint32_t street) {
        if (street == end.street || touches(street, from) || touches(street, end.junction)) {
            return;
        }
        if (const auto share = line.meeting(graph_.segmentOf(graph_.streets[street]));
            share && *share <= earliest) {
            earliest = *share;
            first = endOn(street, line.at(*share));
        }
    });
    return first;
}

bool Network::isTooSharp(const End& end, const Vec2& away) const {
    const auto isAlong = [&](std::uint32_t street) {
        return std::ranges::any_of(graph_.streets[street].ends, [&](std::uint32_t junction) {
            return junction != end.junction &&
                   (graph_.junctions[junction] - end.place).normalized().dot(away) >
                       greatestCosine_;
        });
    };
    return end.junction ? std::ranges::any_of(streetsAt_[*end.junction], isAlong)
                        : end.street && isAlong(*end.street);
}

std::uint32_t Network::settle(const End& end) {
    if (end.junction) {
        return *end.junction;
    }
    const auto junction = static_cast<std::uint32_t>(graph_.junctions.size());
    graph_.junctions.push_back(end.place);
    streetsAt_.emplace_back();
    junctionGrid_.insert(junction, plane::Box2(end.place));
    if (end.street) {
        const std::uint32_t far = std::exchange(graph_.streets[*end.street].ends[1], junction);
        std::erase(streetsAt_[far], *end.street);
        streetsAt_[junction].push_back(*end.street);
        join(junction, far, graph_.streets[*end.street].isHighway);
    }
    return junction;
}

void Network::join(std::uint32_t from, std::uint32_t to, bool isHighway) {
    const auto street = static_cast<std::uint32_t>(graph_.streets.size());
    if (street == maxStreets) {
        throw LimitExceeded(message("there would be more than %1 stretches of street; lower “size” "
                                    "or raise “block_size”")
                                .with(maxStreets));
    }
    streetGrid_.insert(
        street,
        graph_.segmentOf(graph_.streets.emplace_back(Street{{from, to}, isHighway})).bounds());
    streetsAt_[from].push_back(street);
    streetsAt_[to].push_back(street);
}

std::uint32_t Network::junctionAt(const Vec2& place) {
    return settle(endNear(place, std::nullopt));
}

std::optional<std::uint32_t> Network::layToward(std::uint32_t from, const Vec2& target,
                                                bool isHighway, const Admits& admits) {
    constexpr int mostAdjustments = 6;
    context_.checkStop();
    End end = endNear(target, from);
    for (int adjustments = 0; const std::optional<End> nearer = firstInTheWay(from, end);
         ++adjustments) {
        if (adjustments == mostAdjustments) {
            return std::nullopt;
        }
        end = *nearer;
    }
    if (std::ranges::any_of(streetsAt_[from],
                            [&](std::uint32_t street) { return touches(street, end.junction); })) {
        return end.junction;
    }
    const Segment stretch{graph_.junctions[from], end.place};
    if (stretch.length() < 0.7 * snap_ || isTooSharp({stretch.from, from}, stretch.direction()) ||
        isTooSharp(end, -stretch.direction()) || (admits && !admits(stretch))) {
        return std::nullopt;
    }
    const std::uint32_t reached = settle(end);
    join(from, reached, isHighway);
    return reached;
}

void Network::lay(const Segment& segment, bool isHighway, const Admits& admits) {
    double left = INFINITY;
    for (std::optional junction = junctionAt(segment.from); junction;
         junction = layToward(*junction, segment.to, isHighway, admits)) {
        const double now = (graph_.junctions[*junction] - segment.to).norm();
        if (now < snap_ || now >= std::exchange(left, now)) {
            return;
        }
    }
}

std::optional<Vec2> Network::firstMeeting(const Segment& line,
                                          const std::function<bool(const Street&)>& matters) const {
    std::optional<double> earliest;
    streetGrid_.visit(line.bounds(), 0, [&](std::uint32_t index) {
        const Street& street = graph_.streets[index];
        const std::optional<double> share = line.meeting(graph_.segmentOf(street));
        earliest = share && *share < earliest.value_or(2) && matters(street) ? share : earliest;
    });
    return earliest ? std::optional(line.at(*earliest)) : std::nullopt;
}

StreetGraph planarised(const StreetGraph& graph, double size, const Context& context) {
    Network network(size, 1, 2, context);
    for (const Street& street : graph.streets) {
        network.lay(graph.segmentOf(street), street.isHighway, {});
    }
    return compacted(network.graph());
}

}  // namespace formwright::city
