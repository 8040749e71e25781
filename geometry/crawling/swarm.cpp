#include "geometry/crawling/swarm.h"

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"

namespace formwright {
namespace {

constexpr std::size_t batch = 64;

struct Walker {
    const CrawlCurve* curve;
    float along;
    std::uint32_t id;
    Instance* result;
};

/// Its heading turns evenly from the middle of one chord to the middle of the next.
std::pair<Footing, Wide> poseAt(const CrawlCurve& curve, const Body& body, float along) {
    const auto [chord, share] = stationAt(curve, along);
    const Footing from = body.footingOf(curve.points[chord]);
    const Footing to = body.footingOf(curve.points[chord + 1]);
    Wide heading = unit(to.position - from.position);
    if (share < 0.5F ? chord > 0 : chord + 2 < curve.points.size()) {
        const Wide beyond =
            body.footingOf(curve.points[share < 0.5F ? chord - 1 : chord + 2]).position;
        const Wide other = share < 0.5F ? from.position - beyond : beyond - to.position;
        heading += std::abs(share - 0.5F) * (unit(other) - heading);
    }
    return {between(from, to, share), heading};
}

Instance crawlerAt(const CrawlCurve& curve, const Body& body, float along, std::uint32_t id,
                   const SwarmOptions& options, Random random) {
    constexpr double widestSway = 0.25;
    const double size = options.size * (1 + options.sizeVariation * (random.share() - 0.5));
    const double strides = along / (size * random.between(0.6, 1.1)) + random.share();
    const double phase = strides - std::floor(strides);
    const auto sway =
        static_cast<float>(widestSway * options.gait * (4 * std::abs(phase - 0.5) - 1));
    const auto [footing, heading] = poseAt(curve, body, along);
    return {footing.position.head<3>(), static_cast<float>(size),
            uprightOn(footing.normal, heading + sway * footing.normal.cross3(heading)), id,
            static_cast<std::uint32_t>(phase * options.poses)};
}

}  // namespace

Orientation uprightOn(const Wide& normal, const Wide& heading) {
    const Wide up = normal.squaredNorm() > 0.5F ? normal : Wide::UnitY();
    const Wide aside = up.cross3(heading);
    const Wide left =
        aside.squaredNorm() > 1e-10F ? unit(aside) : widened(up.head<3>().unitOrthogonal());
    Eigen::Matrix3f axes;
    axes << left.head<3>(), up.head<3>(), left.cross3(up).head<3>();
    return Orientation(axes);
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
        }
        // Finding where they all are first lets the memory fetch their points side by side.
        thread_local std::vector<Walker> walkers;
        walkers.clear();
        for (const std::uint32_t index : own) {
            const CrawlCurve& curve = plan.curves[index];
            const Procession procession(curve, pacing, time);
            for (std::size_t member = 0; member < procession.size(); ++member) {
                const auto [generation, along] = procession[member];
                const auto id =
                    static_cast<std::uint32_t>(curve.start + generation * plan.startCount());
                walkers.push_back(
                    {&curve, along, id, &crawlers[isOneEach ? index : firsts[index] + member]});
                __builtin_prefetch(&curve.points[likelyChordAt(curve, along)]);
                __builtin_prefetch(&curve.points[likelyChordAt(curve, along)] + 2);
                __builtin_prefetch(walkers.back().result, 1);
            }
        }
        for (const auto& [curve, along, id, result] : walkers) {
            *result = crawlerAt(*curve, body, along, id, options, random.branch(id));
        }
    });
    return crawlers;
}

}  // namespace formwright
