#include "geometry/crawling/swarm.h"

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"

namespace formwright {
namespace {

constexpr std::size_t batch = 64;

/// One crawler on its way through the passes below. Each pass is short and has no branch that
/// depends on the crawler, so the processor overlaps the work, and the memory reads, of several.
struct Walker {
    const CrawlCurve* curve;
    float along;
    Instance* result;

    float sway = 0;
    float share = 0;  ///< Of its chord.

    /// The ends of its chord, and the nearer of the points beyond them.
    std::array<const CurvePoint*, 3> points{};
    Footing footing{Wide::Zero(), Wide::Zero()};
    Wide heading = Wide::Zero();
};

void chooseLooks(Walker& walker, const SwarmOptions& options, Random random) {
    constexpr double widestSway = 0.25;
    const double size = options.size * (1 + options.sizeVariation * (random.share() - 0.5));
    const double strides = walker.along / (size * random.between(0.6, 1.1)) + random.share();
    const double phase = strides - static_cast<double>(static_cast<std::int64_t>(strides));
    walker.sway = static_cast<float>(widestSway * options.gait * (4 * std::abs(phase - 0.5) - 1));
    walker.result->scale = static_cast<float>(size);
    walker.result->shape = static_cast<std::uint32_t>(phase * options.poses);
}

void findChord(Walker& walker, const Body& body) {
    const CrawlCurve& curve = *walker.curve;
    const auto [chord, share] = stationAt(curve, walker.along);
    const std::ptrdiff_t beyond = static_cast<std::ptrdiff_t>(chord) - 1 + 3 * int{share >= 0.5F};
    walker.share = share;
    walker.points = {&curve[chord], &curve[chord + 1],
                     &curve[std::clamp<std::ptrdiff_t>(beyond, 0, std::ssize(curve) - 1)]};
    for (const CurvePoint* point : walker.points) {
        __builtin_prefetch(&body.ground.graph.triangles[point->face]);
    }
}

/// Its heading turns evenly from the middle of one chord to the middle of the next.
void findPose(Walker& walker, const Body& body) {
    const std::array ends{body.footingOf(*walker.points[0]), body.footingOf(*walker.points[1])};
    const Wide beyond = body.footingOf(*walker.points[2]).position;
    const float lean = walker.share - 0.5F;
    walker.footing = between(ends[0], ends[1], walker.share);
    walker.heading = (1 - std::abs(lean)) * unit(ends[1].position - ends[0].position) +
                     lean * unit(beyond - ends[int{lean >= 0}].position);
}

void finish(const Walker& walker) {
    const auto& [position, normal] = walker.footing;
    walker.result->position = position.head<3>();
    walker.result->orientation =
        uprightOn(normal, walker.heading + walker.sway * normal.cross3(walker.heading));
}

}  // namespace

[[gnu::flatten]] Orientation uprightOn(const Wide& normal, const Wide& heading) {
    const Wide y = normal.squaredNorm() > 0.5F ? normal : Wide::UnitY();
    const Wide aside = y.cross3(heading);
    const Wide x =
        aside.squaredNorm() > 1e-10F ? unit(aside) : widened(y.head<3>().unitOrthogonal());
    const Wide z = x.cross3(y);

    // Each row is the quaternion times one of its own parts. The longest is the most exact.
    const std::array rows{Wide(1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]),
                          Wide(x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]),
                          Wide(x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]),
                          Wide(y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2])};
    const int isLatterPair = int{z[2] >= 0};
    const std::array isSecond{int{y[1] > x[0]}, int{x[0] + y[1] >= 0}};
    return Orientation(unit(rows[2 * isLatterPair + isSecond[isLatterPair]]));
}

std::vector<Instance> placeCrawlers(const CrawlPlan& plan, const Body& body, const Pacing& pacing,
                                    const SwarmOptions& options, double time) {
    const bool isOneEach = pacing.emitRate == 0 && pacing.arrival != Arrival::Vanish;
    std::vector<std::size_t> firsts(isOneEach ? 0 : plan.curves.size() + 1);
    for (std::size_t index = 0; index + 1 < firsts.size(); ++index) {
        firsts[index + 1] = firsts[index] + Procession(plan.curves[index], pacing, time).size();
    }
    const std::size_t count = isOneEach ? plan.curves.size() : firsts.back();
    if (count > mostCrawlers) {
        throw LimitExceeded(
            message("its %1 crawlers would pass the limit of %2; lower emit_rate or count")
                .with(count, mostCrawlers));
    }
    std::vector<Instance> crawlers(count);
    const Random random(~pacing.seed);
    parallelFor((plan.curves.size() + batch - 1) / batch, [&](std::size_t number) {
        const std::span rest = std::span(plan.nearnessOrder).subspan(number * batch);
        const std::span own = rest.first(std::min(batch, rest.size()));
        for (const std::uint32_t index : own) {
            __builtin_prefetch(&plan.curves[index]);
            __builtin_prefetch(crawlers.data() + (isOneEach ? index : firsts[index]), 1);
        }
        thread_local std::vector<Walker> walkers;
        walkers.clear();
        for (const std::uint32_t index : own) {
            const CrawlCurve& curve = plan.curves[index];
            const Procession procession(curve, pacing, time);
            for (std::size_t member = 0; member < procession.size(); ++member) {
                const auto [generation, along] = procession[member];
                Walker& walker = walkers.emplace_back(
                    Walker{&curve, along, &crawlers[isOneEach ? index : firsts[index] + member]});
                const CurvePoint* likely = &curve.rest[likelyChordAt(curve, along)];
                __builtin_prefetch(likely);
                const auto id =
                    static_cast<std::uint32_t>(curve.start + generation * plan.startCount());
                walker.result->id = id;
                chooseLooks(walker, options, random.branch(id));
            }
        }
        for (Walker& walker : walkers) {
            findChord(walker, body);
        }
        for (Walker& walker : walkers) {
            findPose(walker, body);
        }
        std::ranges::for_each(walkers, finish);
    });
    return crawlers;
}

}  // namespace formwright
