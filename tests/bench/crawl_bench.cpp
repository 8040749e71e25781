

#include "model/data/list_data.h"
#include "model/eval/evaluator.h"
#include "model/scene/address.h"
#include "tests/bench/memory_peak.h"
#include "tests/bench/scenes.h"

namespace formwright {
namespace {

/// A sphere of so many segments has about 100,000 vertices.
constexpr int segments = 448;
constexpr int manyPaths = 100'000;

DataPtr goalAt(double x) {
    return SurfacePointList::make({{x, 0.8, 0.4}});
}

ObjectId addCrawl(Scene& scene, int count, const Values& more = {}) {
    const Values plain{{"count", count}, {"goals", goalAt(0.3)}, {"show_markers", false}};
    return addKind(scene, "crawl", plain.with(more), addBall(scene, segments));
}

/// From an empty cache to polylines, with the welding, the graph and the field.
void planPaths(benchmark::State& state, int count, bool isRich) {
    Scene scene;
    const ObjectId id = addCrawl(
        scene, count, isRich ? Values{{"dispersion", 1.0}, {"avoid_collisions", true}} : Values());
    for ([[maybe_unused]] const auto iteration : state) {
        const MemoryPeak peak;
        Cache cache;
        const ObjectResult result = evaluate(scene, std::array{id}, cache).at(id);
        if (result.error || std::ssize(result.output->find<Polylines>()->ends) != count) {
            return state.SkipWithError("it did not make the paths");
        }
        state.SetIterationTime(result.milliseconds / 1000);
        state.counters["MiB"] = peak.mebibytes();
    }
}

void planInBlender(benchmark::State& state) {
    timeOnBallInBlender(state, "blender_paths.py", segments);
}

void dragGoal(benchmark::State& state) {
    Scene scene;
    const ObjectId id = addCrawl(scene, manyPaths, {{"show_markers", true}});
    dragThrough(state, scene, [&](int move) {
        return withValue(scene, {id, "goals"}, goalAt(0.3 + 0.01 * move));
    });
}

/// Frames of the first two seconds, while nearly all are on their way.
void placeSwarm(benchmark::State& state, bool avoidsCollisions) {
    Scene scene;
    const ObjectId id = addCrawl(scene, manyPaths,
                                 {{"show", std::string("crawlers")},
                                  {"speed", 0.2},
                                  {"avoid_collisions", avoidsCollisions}});
    Cache cache;
    evaluate(scene, std::array{id}, cache);
    EvaluationOptions options{.quality = Quality::Draft};
    for ([[maybe_unused]] const auto iteration : state) {
        options.time += 1.0 / 24;
        const ObjectResult result = evaluate(scene, std::array{id}, cache, options).at(id);
        if (result.error || result.output->find<Instances>()->copies.size() != manyPaths) {
            return state.SkipWithError("it did not place the crawlers");
        }
    }
}

BENCHMARK_CAPTURE(planPaths, a, manyPaths, false)->Name("CrawlPlain/ours")->Apply(timedByHand);
BENCHMARK_CAPTURE(planPaths, b, 10 * manyPaths, false)
    ->Name("CrawlPlain/million")
    ->Apply(timedByHand);
BENCHMARK_CAPTURE(planPaths, c, manyPaths, true)->Name("CrawlRich/ours")->Apply(timedByHand);
BENCHMARK(planInBlender)->Name("CrawlPlain/blender")->Apply(timedByHand);
BENCHMARK(dragGoal)->Name("CrawlDrag/goal")->Apply(timedAsDrag);
BENCHMARK_CAPTURE(placeSwarm, a, false)->Name("CrawlFrame/plain")->Apply(timedAsDrag);
BENCHMARK_CAPTURE(placeSwarm, b, true)->Name("CrawlFrame/stacked")->Apply(timedAsDrag);

}  // namespace
}  // namespace formwright
