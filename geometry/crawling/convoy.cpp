#include "geometry/crawling/convoy.h"

namespace formwright {
namespace {

/// A curve as its start, and then the rest of a traced one.
struct Route {
    std::span<const CurvePoint> rest{};  ///< Empty until it has a route.
    std::size_t traced = 0;              ///< The member whose curve that is.
    std::uint32_t goal = 0;
    float along = 0;  ///< Where its start lies on the traced curve.
};

/// The starts of a convoy, waiting for a curve to pass.
class Roadside {
public:
    Roadside(const Landscape& landscape, const Convoy& convoy)
        : landscape_(landscape),
          convoy_(convoy),
          body_{landscape.ground, landscape.ground.rest},
          // A chord has half the clearance to spare, so one that is moved by less stays clear.
          reach_(std::min(0.45F * static_cast<float>(landscape.options.clearance),
                          landscape.ground.step / 32)) {
        waiting_.reserve(convoy.departures.size());
        footings_.reserve(convoy.departures.size());
        for (const Departure& departure : convoy.departures) {
            const auto height = static_cast<float>(landscape.options.clearance);
            const Footing footing = body_.footingOf(CurvePoint::at(departure.start, 0, height));
            waiting_.push_back({footing.position.head<3>(), valueAt(departure.start),
                                static_cast<std::uint32_t>(footings_.size())});
            footings_.push_back(footing);
        }
    }

    /// Gives a route to those whom the curve of `member` passes. It must be the first that waits.
    void pickUp(std::size_t member, std::span<const CurvePoint> points, std::span<Route> routes) {
        const std::uint32_t goal = routes[member].goal;
        auto next = waiting_.begin() + 1;
        auto kept = waiting_.begin();
        Footing from = body_.footingOf(points[0]);
        for (std::size_t point = 1; point < points.size() && next != waiting_.end(); ++point) {
            const Footing to = body_.footingOf(points[point]);
            const Vec3f aside = unit(from.normal.cross3(to.position - from.position)).head<3>();
            const float middle = aside.dot(from.position.head<3>());
            const float lowest = valueAt(points[point].place());
            for (; next != waiting_.end() && next->value >= lowest; ++next) {
                const std::optional<float> share =
                    std::abs(aside.dot(next->position) - middle) <= reach_
                        ? shareOfChord(next->member, from, to, goal)
                        : std::nullopt;
                if (share) {
                    routes[next->member] = {
                        points.subspan(point), member, goal,
                        std::lerp(points[point - 1].along, points[point].along, *share)};
                } else {
                    *kept++ = *next;
                }
            }
            from = to;
        }
        waiting_.erase(kept, next);
    }

private:
    struct Waiting {
        Vec3f position;
        float value;
        std::uint32_t member;
    };

    float valueAt(const Place& place) const {
        return landscape_.field.valueAt(body_.ground, place);
    }

    /// How far along a chord a start may join it, if at all. It turns by at most 7 degrees to do
    /// so.
    std::optional<float> shareOfChord(std::size_t member, const Footing& from, const Footing& to,
                                      std::uint32_t goal) const {
        const Wide chord = to.position - from.position;
        const Wide offset = footings_[member].position - from.position;
        const float share = std::max(0.0F, offset.dot(chord) / chord.squaredNorm());
        const float gap = (offset - share * chord).norm();
        const GoalField& field = landscape_.field;
        const bool fits =
            gap <= reach_ && (1 - share) * chord.norm() > 8 * gap &&
            footings_[member].normal.dot(from.normal) > 0.9F &&
            (field.goals.size() == 1 ||
             field.goalNearest(body_.ground, convoy_.departures[member].start) == goal);
        return fits ? std::optional(share) : std::nullopt;
    }

    const Landscape& landscape_;
    const Convoy& convoy_;
    Body body_;
    float reach_;
    std::vector<Waiting> waiting_;  ///< Those without a route, in order.
    std::vector<Footing> footings_;
};

void store(const Convoy& convoy, std::span<const Route> routes, std::span<CrawlCurve> curves,
           std::vector<CurvePoint>& storage) {
    std::size_t count = 0;
    for (std::size_t member = 0; member < routes.size(); ++member) {
        count += routes[member].traced == member ? routes[member].rest.size() : 0;
    }
    storage.reserve(count);
    for (std::size_t member = 0; member < routes.size(); ++member) {
        const auto& [rest, traced, goal, along] = routes[member];
        const Departure& departure = convoy.departures[member];
        CrawlCurve curve{.first = CurvePoint::at(departure.start, along, rest[0].height),
                         .rest = {},
                         .length = rest.back().along - along,
                         .start = departure.number,
                         .goal = goal};
        if (traced == member) {
            storage.insert(storage.end(), rest.begin(), rest.end());
            curve.rest = std::span(storage).last(rest.size());
        } else {
            curve.leader = convoy.indices[traced];
            curve.rest = curves[curve.leader].rest.last(rest.size());
        }
        curves[convoy.indices[member]] = curve;
    }
}

}  // namespace

std::size_t traceConvoy(const Landscape& landscape, const Convoy& convoy,
                        std::span<CrawlCurve> curves, std::vector<CurvePoint>& storage) {
    thread_local std::vector<std::vector<CurvePoint>> points;
    points.resize(std::max(points.size(), convoy.indices.size()));
    std::vector<Route> routes(convoy.indices.size());
    std::size_t tightTurns = 0;
    const auto trace = [&](std::size_t first, std::size_t count) {
        std::size_t member = first;
        for (const Traced& traced :
             traceCurves(landscape, std::span(convoy.departures).subspan(first, count),
                         std::span(points).subspan(first, count))) {
            routes[member] = {std::span(points[member]).subspan(1), member, traced.goal};
            tightTurns += traced.turnedTightly ? 1 : 0;
            ++member;
        }
    };
    if (convoy.sharesCurves) {
        Roadside roadside(landscape, convoy);
        for (std::size_t member = 0; member < routes.size(); ++member) {
            if (routes[member].rest.empty()) {
                trace(member, 1);
                roadside.pickUp(member, points[member], routes);
            }
        }
    } else {
        trace(0, routes.size());
    }
    store(convoy, routes, curves, storage);
    return tightTurns;
}

}  // namespace formwright
