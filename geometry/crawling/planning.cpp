#include "geometry/crawling/planning.h"

#include <atomic>
#include <numeric>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/crawling/convoy.h"

namespace formwright {
namespace {

/// The angle round its goal at which a curve comes in. Shortest curves never swap that order.
float bearingOf(const CrawlCurve& curve, const Ground& ground, const Place& goal) {
    const float approach = curve.rest.back().along - 8 * ground.step;
    const CurvePoint& point =
        approach <= curve.first.along
            ? curve.first
            : *std::ranges::lower_bound(curve.rest, approach, {}, &CurvePoint::along);
    const Vec3f normal =
        ground.rest.at(goal.weights, ground.graph.triangles[goal.face]).normal.head<3>();
    const Vec3f across = normal.unitOrthogonal();
    const Vec3f offset = ground.positionOf(point.place()) - ground.positionOf(goal);
    return std::atan2(offset.dot(normal.normalized().cross(across)), offset.dot(across));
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

constexpr int keyBits = 7;  ///< For each axis.

/// The place along Morton's curve through the ground's box.
std::uint64_t nearnessKeyOf(const Ground& ground, const Place& place) {
    const Vec3 share = (ground.positionOf(place).cast<double>() - ground.bounds.min()) /
                       ground.bounds.sizes().maxCoeff();
    const Eigen::Array3i cell = (share * ((1 << keyBits) - 1)).cast<int>();
    std::uint64_t key = 0;
    for (int bit = 0; bit < 3 * keyBits; ++bit) {
        key |= static_cast<std::uint64_t>(cell[bit % 3] >> bit / 3 & 1) << bit;
    }
    return key;
}

/// The place in an order by goal and then by bearing, with as many bits as the key above.
std::uint64_t roadKeyOf(const Ground& ground, const GoalField& field, const Place& place) {
    const std::uint64_t goal = field.descents[ground.graph.triangles[place.face][0]].goal;
    return (goal << 32 | field.bearingAt(ground, place)) / field.goals.size() >> (32 - 3 * keyBits);
}

/// A stable radix sort of entries that have such a key above their low 32 bits.
void sortByKey(std::vector<std::uint64_t>& entries) {
    std::vector<std::uint64_t> sorted(entries.size());
    for (int shift = 32; shift < 32 + 3 * keyBits; shift += keyBits) {
        const auto digitOf = [shift](std::uint64_t entry) {
            return (entry >> shift) % (1 << keyBits);
        };
        std::array<std::size_t, (1 << keyBits) + 1> firsts{};
        for (const std::uint64_t entry : entries) {
            ++firsts[digitOf(entry) + 1];
        }
        std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
        for (const std::uint64_t entry : entries) {
            sorted[firsts[digitOf(entry)]++] = entry;
        }
        entries.swap(sorted);
    }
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
        double steps = 0;
        plan_.curves.reserve(starts.size());
        std::vector<float> values(starts.size());
        parallelEach(starts.size(), 4096, [&](std::size_t number) {
            const std::uint32_t face = starts[number].face;
            values[number] = landscape.field.reaches(landscape.ground, face)
                                 ? landscape.field.values[landscape.ground.graph.triangles[face][0]]
                                 : INFINITY;
        });
        for (std::uint32_t number = 0; number < starts.size(); ++number) {
            if (std::isfinite(values[number])) {
                plan_.curves.push_back({{}, {}, 0, number, 0});
                steps += 2 + values[number] / landscape.ground.step;
            } else {
                plan_.unreachable.push_back(starts[number]);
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
        const PathOptions& options = landscape_.options;
        const bool shares = batch.size() >= leastSharedStarts && !options.preferences.any() &&
                            options.turnRadius == 0;
        std::vector<std::uint64_t> order(batch.size());
        parallelEach(batch.size(), 4096, [&](std::size_t index) {
            const Place& start = starts_[batch[index].start];
            const std::uint64_t key = shares ? roadKeyOf(landscape_.ground, landscape_.field, start)
                                             : nearnessKeyOf(landscape_.ground, start);
            order[index] = key << 32 | index;
        });
        sortByKey(order);
        for (const std::uint64_t entry : order) {
            plan_.nearnessOrder.push_back(batch.data() - plan_.curves.data() +
                                          static_cast<std::uint32_t>(entry));
        }
        const std::span indices = std::span(plan_.nearnessOrder).last(batch.size());
        const std::size_t size = std::min<std::size_t>(1024, batch.size() / 16 + 1);
        const std::size_t first = plan_.storage.size();
        plan_.storage.resize(first + (batch.size() + size - 1) / size);
        parallelFor(plan_.storage.size() - first, [&](std::size_t number) {
            const std::span rest = indices.subspan(number * size);
            const Convoy convoy = convoyOf(rest.first(std::min(size, rest.size())), shares);
            tightTurns_ +=
                traceConvoy(landscape_, convoy, plan_.curves, plan_.storage[first + number]);
            std::size_t points = 0;
            for (const std::uint32_t index : convoy.indices) {
                points += plan_.curves[index].size();
            }
            requirePoints(static_cast<double>(pointCount_ += points));
            context_.report(static_cast<double>(traced_ += convoy.indices.size()) /
                            plan_.curves.size());
        });
    }

    /// Puts the indices of curves that are to be shared in the order that a convoy needs.
    Convoy convoyOf(std::span<std::uint32_t> indices, bool shares) {
        if (shares) {
            std::vector<std::pair<float, std::uint32_t>> byValue;
            byValue.reserve(indices.size());
            for (const std::uint32_t index : indices) {
                const Place& start = starts_[plan_.curves[index].start];
                byValue.emplace_back(landscape_.field.valueAt(landscape_.ground, start), index);
            }
            std::ranges::sort(byValue, std::greater());
            std::ranges::transform(byValue, indices.begin(),
                                   [](const auto& entry) { return entry.second; });
        }
        Convoy convoy{{}, indices, shares};
        convoy.departures.reserve(indices.size());
        for (const std::uint32_t index : indices) {
            const std::uint32_t start = plan_.curves[index].start;
            convoy.departures.push_back(
                {starts_[start], start, ranks_.empty() ? 0 : ranks_[start]});
        }
        return convoy;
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

}  // namespace

void requirePoints(double count) {
    if (count > mostCurvePoints) {
        throw LimitExceeded(
            message("its curves would pass the limit of %1 points; lower count or detail")
                .with(static_cast<std::int64_t>(mostCurvePoints)));
    }
}

std::vector<std::vector<std::uint32_t>> curvesByGoal(const CrawlPlan& plan, std::size_t goals) {
    std::vector<std::vector<std::uint32_t>> lists(goals);
    for (std::uint32_t index = 0; index < plan.curves.size(); ++index) {
        lists[plan.curves[index].goal].push_back(index);
    }
    return lists;
}

CrawlPlan planCrawl(const Ground& ground, const GoalField& field, std::span<const Place> starts,
                    const PathOptions& options, const Context& context) {
    std::vector<float> ranks;
    if (options.preferences.siblingOrder > 0 && options.preferences.any()) {
        const PathOptions plain{.clearance = options.clearance};
        ranks = ranksOf(Planner({ground, field, plain}, starts, {}, context).plan(), ground, field);
    }
    return Planner({ground, field, options}, starts, std::move(ranks), context).plan();
}

}  // namespace formwright
