#include "geometry/crawling/planning.h"

#include <atomic>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/crawling/tracing.h"

namespace formwright {
namespace {

constexpr std::size_t largestBlock = 256;

void requirePoints(double count) {
    if (count > mostCurvePoints) {
        throw LimitExceeded(
            message("its curves would pass the limit of %1 points; lower count or detail")
                .with(static_cast<std::int64_t>(mostCurvePoints)));
    }
}

/// The angle round its goal at which a curve comes in. Shortest curves never swap that order.
float bearingOf(const CrawlCurve& curve, const Ground& ground, const Place& goal) {
    const auto point = std::ranges::lower_bound(curve.points, curve.length - 8 * ground.step, {},
                                                &CurvePoint::along);
    const Vec3f normal =
        ground.rest.at(goal.weights, ground.graph.triangles[goal.face]).normal.head<3>();
    const Vec3f across = normal.unitOrthogonal();
    const Vec3f offset = ground.positionOf(point->place()) - ground.positionOf(goal);
    return std::atan2(offset.dot(normal.normalized().cross(across)), offset.dot(across));
}

/// The indices of the curves that end at each goal.
std::vector<std::vector<std::uint32_t>> curvesByGoal(const CrawlPlan& plan, std::size_t goals) {
    std::vector<std::vector<std::uint32_t>> lists(goals);
    for (std::uint32_t index = 0; index < plan.curves.size(); ++index) {
        lists[plan.curves[index].goal].push_back(index);
    }
    return lists;
}

/// Siblings fan out into the widest gap between them, and so only as far as there is one.
std::vector<float> ranksOf(const CrawlPlan& plain, const Ground& ground, const GoalField& field) {
    constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
    std::vector<float> ranks(plain.startCount());
    for (const std::vector<std::uint32_t>& family : curvesByGoal(plain, field.goals.size())) {
        std::vector<std::pair<float, std::uint32_t>> ring;
        ring.reserve(family.size());
        for (const std::uint32_t index : family) {
            const CrawlCurve& curve = plain.curves[index];
            ring.emplace_back(bearingOf(curve, ground, field.goals[curve.goal]), curve.start);
        }
        std::ranges::sort(ring);
        std::pair<float, std::size_t> widestGap{0, 0};
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const float before = index == 0 ? ring.back().first - fullTurn : ring[index - 1].first;
            widestGap = std::max(widestGap, {ring[index].first - before, index});
        }
        for (std::size_t place = 0; place < ring.size(); ++place) {
            const float share =
                (static_cast<float>(place) + 0.5F) / static_cast<float>(ring.size());
            ranks[ring[(widestGap.second + place) % ring.size()].second] =
                (1 - 2 * share) * widestGap.first / fullTurn;
        }
    }
    return ranks;
}

/// The place along Morton's curve through the ground's box.
std::uint64_t nearnessKeyOf(const Ground& ground, const Place& place) {
    constexpr int bits = 7;
    const Vec3 share = (ground.positionOf(place).cast<double>() - ground.bounds.min()) /
                       ground.bounds.sizes().maxCoeff();
    const Eigen::Array3i cell = (share * ((1 << bits) - 1)).cast<int>();
    std::uint64_t key = 0;
    for (int bit = 0; bit < 3 * bits; ++bit) {
        key |= static_cast<std::uint64_t>(cell[bit % 3] >> bit / 3 & 1) << bit;
    }
    return key;
}

/// The first paths make the roads, so they go in small batches.
std::size_t batchSizeAfter(std::size_t done) {
    constexpr std::size_t pioneers = 2048;
    return done < pioneers ? std::max<std::size_t>(4, done / 4) : done;
}

class Planner {
public:
    Planner(const Landscape& landscape, std::span<const Place> starts, std::vector<float> ranks,
            const Context& context)
        : landscape_(landscape), starts_(starts), ranks_(std::move(ranks)), context_(context) {
        const auto& [ground, field, options, traffic] = landscape;
        double steps = 0;
        plan_.curves.reserve(starts.size());
        for (std::uint32_t number = 0; number < starts.size(); ++number) {
            const Place& start = starts[number];
            if (field.reaches(ground, start.face)) {
                plan_.curves.push_back({{}, 0, number, 0});
                steps += 2 + field.values[ground.graph.triangles[start.face][0]] / ground.step;
            } else {
                plan_.unreachable.push_back(start);
            }
        }
        requirePoints(steps);
    }

    /// Each batch sees the traffic of those before it, and no more, so threads change nothing.
    CrawlPlan plan() && {
        constexpr std::size_t mostCounted = 1024;
        std::optional<Traffic> traffic;
        if (landscape_.options.preferences.dispersion > 0) {
            landscape_.traffic = &traffic.emplace(landscape_.ground);
        }
        for (std::size_t done = 0; done < plan_.curves.size();) {
            const std::size_t size = traffic ? batchSizeAfter(done) : SIZE_MAX;
            const std::span batch =
                std::span(plan_.curves).subspan(done, std::min(size, plan_.curves.size() - done));
            trace(batch);
            done += batch.size();
            const std::size_t stride = size / mostCounted + 1;
            for (std::size_t index = 0; traffic && index < batch.size(); index += stride) {
                traffic->add(batch[index], static_cast<float>(stride));
            }
        }
        plan_.tightTurns = tightTurns_;
        return std::move(plan_);
    }

private:
    /// Neighbours go together, so that one finds in the cache what the last one read.
    void trace(std::span<CrawlCurve> batch) {
        std::vector<std::uint64_t> order(batch.size());
        parallelEach(batch.size(), 4096, [&](std::size_t index) {
            order[index] =
                nearnessKeyOf(landscape_.ground, starts_[batch[index].start]) << 32 | index;
        });
        std::ranges::sort(order);
        for (const std::uint64_t entry : order) {
            plan_.nearnessOrder.push_back(batch.data() - plan_.curves.data() +
                                          static_cast<std::uint32_t>(entry));
        }
        const std::size_t size = std::min(largestBlock, batch.size() / 8 + 1);
        const std::size_t first = plan_.storage.size();
        plan_.storage.resize(first + (batch.size() + size - 1) / size);
        parallelFor(plan_.storage.size() - first, [&](std::size_t block) {
            const std::span own = std::span(order).subspan(block * size);
            traceBlock(batch, own.first(std::min(size, own.size())), plan_.storage[first + block]);
        });
    }

    void traceBlock(std::span<CrawlCurve> batch, std::span<const std::uint64_t> order,
                    std::vector<CurvePoint>& storage) {
        thread_local std::vector<CurvePoint> points;
        points.clear();
        std::array<std::size_t, largestBlock + 1> firsts{};
        for (std::size_t index = 0; index < order.size(); ++index) {
            CrawlCurve& curve = batch[static_cast<std::uint32_t>(order[index])];
            const Traced traced = traceCurve(landscape_, starts_[curve.start], curve.start,
                                             ranks_.empty() ? 0 : ranks_[curve.start], points);
            curve.goal = traced.goal;
            curve.length = points.back().along;
            firsts[index + 1] = points.size();
            if (traced.turnedTightly) {
                ++tightTurns_;
            }
        }
        requirePoints(static_cast<double>(pointCount_ += points.size()));
        storage = points;
        for (std::size_t index = 0; index < order.size(); ++index) {
            batch[static_cast<std::uint32_t>(order[index])].points =
                std::span(storage).subspan(firsts[index], firsts[index + 1] - firsts[index]);
        }
        context_.report(static_cast<double>(traced_ += order.size()) / plan_.curves.size());
    }

    Landscape landscape_;
    std::span<const Place> starts_;
    std::vector<float> ranks_;
    const Context& context_;
    CrawlPlan plan_;
    std::atomic<std::size_t> tightTurns_ = 0;
    std::atomic<std::size_t> pointCount_ = 0;
    std::atomic<std::size_t> traced_ = 0;
};

/// As many in the land of each goal as there are curves that end at it.
std::vector<Place> seatsFor(const std::vector<std::vector<std::uint32_t>>& families,
                            const Ground& ground, const GoalField& field, std::uint64_t seed) {
    std::vector<std::vector<std::uint32_t>> lands(field.goals.size());
    for (std::uint32_t face = 0; face < ground.faces.size(); ++face) {
        if (field.reaches(ground, face)) {
            lands[field.descents[ground.graph.triangles[face][0]].goal].push_back(face);
        }
    }
    std::vector<Place> seats;
    for (std::size_t goal = 0; goal < lands.size(); ++goal) {
        const std::size_t wanted = seats.size() + families[goal].size();
        for (Place seat : scatter(ground, lands[goal], nullptr, families[goal].size(), ~seed)) {
            // On a face that two lands share, it is drawn over to its own side.
            for (int tries = 0; tries < 8 && field.goalNearest(ground, seat) != goal; ++tries) {
                seat.weights = (seat.weights + Vec3f::UnitX()) / 2;
            }
            seats.push_back(seat);
        }
        seats.resize(wanted, field.goals[goal]);
    }
    return seats;
}

/// `onward` runs from the seat to the goal, and may be null.
void join(const CrawlCurve& inward, const CrawlCurve* onward, std::vector<CurvePoint>& points,
          CrawlCurve& joined) {
    points.reserve(inward.points.size() + (onward ? onward->points.size() - 1 : 0));
    points.assign(inward.points.begin(), inward.points.end());
    for (std::size_t index = onward ? onward->points.size() - 1 : 0; index-- > 0;) {
        CurvePoint& point = points.emplace_back(onward->points[index]);
        point.along = inward.length + (onward->length - point.along);
    }
    joined = {points, points.back().along, inward.start, inward.goal};
}

/// Whether a curve that goes on from its goal turns there by more than a step of the radius allows.
bool swervesAtGoal(const CrawlCurve& joined, std::size_t goal, const Ground& ground,
                   double radius) {
    if (radius == 0 || goal + 1 >= joined.points.size()) {
        return false;
    }
    const auto at = [&](std::size_t point) {
        return ground.positionOf(joined.points[point].place());
    };
    const float cosine =
        (at(goal) - at(goal - 1)).normalized().dot((at(goal + 1) - at(goal)).normalized());
    return cosine < std::cos(std::min(ground.step / radius, std::numbers::pi));
}

}  // namespace

CrawlPlan planCrawl(const Ground& ground, const GoalField& field, std::span<const Place> starts,
                    const PathOptions& options, const Context& context) {
    std::vector<float> ranks;
    if (options.preferences.siblingOrder > 0 && options.preferences.any()) {
        const PathOptions plain{.clearance = options.clearance};
        ranks = ranksOf(Planner({ground, field, plain}, starts, {}, context).plan(), ground, field);
    }
    return Planner({ground, field, options}, starts, std::move(ranks), context).plan();
}

CrawlPlan withSeats(const CrawlPlan& plan, const Ground& ground, const Obstacles& obstacles,
                    const GoalField& field, const PathOptions& options, const Context& context) {
    std::vector<std::vector<std::uint32_t>> families;
    std::vector<Place> goals;
    for (std::vector<std::uint32_t>& family : curvesByGoal(plan, field.goals.size())) {
        if (!family.empty()) {
            goals.push_back(field.goals[plan.curves[family.front()].goal]);
            families.push_back(std::move(family));
        }
    }
    const GoalField lands =
        goalFieldOf(ground, obstacles, goals, {Metric::Geodesic, options.turnRadius}, context);
    const CrawlPlan seated =
        planCrawl(ground, lands, seatsFor(families, ground, lands, options.seed), options, context);
    requirePoints(static_cast<double>(bytesOf(plan) + bytesOf(seated)) / sizeof(CurvePoint));

    CrawlPlan whole;
    whole.curves.resize(plan.curves.size());
    whole.storage.resize(plan.curves.size());
    whole.nearnessOrder = plan.nearnessOrder;
    whole.unreachable = plan.unreachable;
    std::vector<std::vector<std::uint32_t>> seats = curvesByGoal(seated, goals.size());
    const auto sortByLength = [](std::vector<std::uint32_t>& indices, const CrawlPlan& owner) {
        std::ranges::stable_sort(indices, {},
                                 [&](std::uint32_t index) { return owner.curves[index].length; });
    };
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        sortByLength(families[goal], plan);
        sortByLength(seats[goal], seated);
        parallelEach(families[goal].size(), largestBlock, [&](std::size_t place) {
            const std::uint32_t index = families[goal][place];
            join(plan.curves[index],
                 place < seats[goal].size() ? &seated.curves[seats[goal][place]] : nullptr,
                 whole.storage[index], whole.curves[index]);
        });
    }
    std::size_t tightTurns = plan.tightTurns + seated.tightTurns;
    for (std::size_t index = 0; index < plan.curves.size(); ++index) {
        tightTurns += swervesAtGoal(whole.curves[index], plan.curves[index].points.size() - 1,
                                    ground, options.turnRadius)
                          ? 1
                          : 0;
    }
    whole.tightTurns = std::min(plan.curves.size(), tightTurns);
    return whole;
}

}  // namespace formwright
