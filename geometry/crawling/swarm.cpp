#include "geometry/crawling/swarm.h"

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"
#include "geometry/crawling/abreast.h"

namespace formwright {
namespace {

constexpr std::size_t batch = 64;

/// One crawler on its way through the passes below. Each pass is short and has no branch that
/// depends on the crawler, so the processor overlaps the work, and the memory reads, of several.
struct Walker {
    Walker(const CrawlCurve& own, float distance, std::uint32_t number, Instance& instance)
        : curve(&own), along(distance), id(number), result(&instance) {}

    const CrawlCurve* curve;
    float along;
    std::uint32_t id;
    Instance* result;

    float sway = 0;
    float share = 0;  ///< Of its chord.

    /// The ends of its chord, and the nearer of the points beyond them.
    std::array<const CurvePoint*, 3> points{};
    std::array<Footing, 3> feet;  ///< On the ground under those.
};

using Rank = std::span<const Walker, Abreast::count>;

void chooseLooks(Walker& walker, const SwarmOptions& options, Random random) {
    constexpr double widestSway = 0.25;
    const double size = options.size * (1 + options.sizeVariation * (random.share() - 0.5));
    const double strides = walker.along / (size * random.between(0.6, 1.1)) + random.share();
    const double phase = strides - static_cast<double>(static_cast<std::int64_t>(strides));
    walker.sway = static_cast<float>(widestSway * options.gait * (4 * std::abs(phase - 0.5) - 1));
    walker.result->id = walker.id;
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

void findFeet(Walker& walker, const Body& body) {
    for (std::size_t index = 0; index < walker.points.size(); ++index) {
        const CurvePoint& point = *walker.points[index];
        walker.feet[index] =
            body.pose.at(point.place().weights, body.ground.graph.triangles[point.face]);
    }
}

std::array<Orientation, Abreast::count> uprightsOn(const Abreast& normal, const Abreast& heading) {
    const Float4 one = Float4{} + 1;
    const Abreast y = chosen(normal.squaredNorm() > 0.5F, normal, Abreast{Float4{}, one, Float4{}});
    const Abreast aside = y.cross(heading);
    const Abreast anyAside =
        chosen(y.z * y.z < 0.99F, Abreast{-y.y, y.x, Float4{}}, Abreast{Float4{}, -y.z, y.y});
    const Abreast x = chosen(aside.squaredNorm() > 1e-10F, aside, anyAside).unit();
    const Abreast z = x.cross(y);

    // Each row is the quaternion times one of its own parts. The longest is the most exact.
    const std::array rows{Abreast{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x},
                          Abreast{x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y},
                          Abreast{x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z},
                          Abreast{y.z - z.y, z.x - x.z, x.y - y.x}};
    const auto isLatterPair = z.z >= 0;
    const auto isSecond = isLatterPair ? x.x + y.y >= 0 : y.y > x.x;
    const Abreast axis = chosen(isLatterPair, chosen(isSecond, rows[3], rows[2]),
                                chosen(isSecond, rows[1], rows[0]));
    const Float4 real = isLatterPair ? (isSecond ? 1 + x.x + y.y + z.z : rows[3].z)
                                     : (isSecond ? rows[3].y : rows[3].x);
    const Float4 scale = Abreast::inverseRootOf(axis.squaredNorm() + real * real);
    const Abreast unitAxis = axis * scale;
    const Float4 unitReal = real * scale;
    const auto at = [&](int place) {
        return Orientation(unitReal[place], unitAxis.x[place], unitAxis.y[place],
                           unitAxis.z[place]);
    };
    return {at(0), at(1), at(2), at(3)};
}

/// A heading turns evenly from the middle of one chord to the middle of the next.
[[gnu::flatten]] void finish(Rank rank) {
    const auto ofEach = [rank](const auto& number) {
        return Float4{number(rank[0]), number(rank[1]), number(rank[2]), number(rank[3])};
    };
    std::array<Abreast, 3> normals{};
    std::array<Abreast, 3> positions{};
    for (std::size_t point = 0; point < normals.size(); ++point) {
        normals[point] = Abreast::of([&](int at) { return rank[at].feet[point].normal; }).unit();
        positions[point] =
            Abreast::of([&](int at) { return rank[at].feet[point].position; }) +
            normals[point] * ofEach([&](const Walker& one) { return one.points[point]->height; });
    }
    const Float4 share = ofEach([](const Walker& one) { return one.share; });
    const Float4 sway = ofEach([](const Walker& one) { return one.sway; });
    const Float4 lean = share - 0.5F;
    const Abreast chord = positions[1] - positions[0];
    const Abreast nextChord = positions[2] - chosen(lean >= 0, positions[1], positions[0]);
    const Abreast heading =
        chord.unit() * (lean >= 0 ? 1 - lean : 1 + lean) + nextChord.unit() * lean;
    const Abreast position = positions[0] + chord * share;
    const Abreast normal = (normals[0] + (normals[1] - normals[0]) * share).unit();
    const auto orientations = uprightsOn(normal, heading + normal.cross(heading) * sway);
    for (std::size_t at = 0; at < rank.size(); ++at) {
        rank[at].result->position = position[at];
        rank[at].result->orientation = orientations[at];
    }
}

void place(std::vector<Walker>& walkers, const Body& body, const SwarmOptions& options,
           const Random& random) {
    for (Walker& walker : walkers) {
        chooseLooks(walker, options, random.branch(walker.id));
    }
    for (Walker& walker : walkers) {
        findChord(walker, body);
    }
    for (Walker& walker : walkers) {
        findFeet(walker, body);
    }
    while (walkers.size() % Abreast::count != 0) {
        walkers.push_back(walkers.back());
    }
    for (std::size_t first = 0; first < walkers.size(); first += Abreast::count) {
        finish(Rank(&walkers[first], Abreast::count));
    }
}

}  // namespace

Orientation uprightOn(const Wide& normal, const Wide& heading) {
    return uprightsOn(Abreast::of([&](int) { return normal; }),
                      Abreast::of([&](int) { return heading; }))[0];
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
        thread_local std::vector<Walker> walkers;
        walkers.clear();
        for (std::size_t turn = 0; turn < own.size(); ++turn) {
            const std::uint32_t later = rest[std::min(turn + 16, rest.size() - 1)];
            __builtin_prefetch(&plan.curves[later].rest);
            __builtin_prefetch(&plan.curves[later].start);
            const std::uint32_t index = own[turn];
            const CrawlCurve& curve = plan.curves[index];
            const Procession procession(curve, pacing, time);
            for (std::size_t member = 0; member < procession.size(); ++member) {
                const auto [generation, along] = procession[member];
                Instance& crawler = crawlers[isOneEach ? index : firsts[index] + member];
                walkers.emplace_back(curve, along, curve.start + generation * plan.startCount(),
                                     crawler);
                __builtin_prefetch(&crawler.id, 1);
                __builtin_prefetch(&curve.rest[likelyChordAt(curve, along)]);
            }
        }
        place(walkers, body, options, random);
    });
    return crawlers;
}

}  // namespace formwright
