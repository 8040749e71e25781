#include "geometry/cracks/generated_patterns.h"
#include "model/eval/evaluator.h"
#include "model/kinds/breaking/cracks_kind.h"
#include "model/kinds/registry.h"
#include "model/scene/address.h"
#include "tests/bench/scenes.h"

namespace formwright {
namespace {

// The segments of spheres of about 20,000, 80,000 and 200,000 triangles.
constexpr int smallBall = 142;
constexpr int mediumBall = 284;
constexpr int largeBall = 448;

/// All that the kind does from an empty cache, which includes the search for faces that cross.
void shatter(benchmark::State& state, int segments, int pieces, const std::string& mask) {
    Scene scene;
    const ObjectId id =
        addKind(scene, "fracture", {{"pieces", pieces}, {"mask", mask}}, addBall(scene, segments));
    for ([[maybe_unused]] const auto iteration : state) {
        Cache cache;
        const ObjectResult result = evaluate(scene, std::array{id}, cache).at(id);
        if (result.error || std::ssize(result.output->parts) != pieces) {
            return state.SkipWithError("it did not make the pieces");
        }
        state.SetIterationTime(result.milliseconds / 1000);
    }
}

void shatterInBlender(benchmark::State& state) {
    timeOnBallInBlender(state, "blender_fracture.py", smallBall, {"128"});
}

/// One with ten tips.
CrackPattern tenBranches() {
    for (std::uint64_t seed = 0;; ++seed) {
        CrackPattern pattern = generatedPattern(CrackStyle::Branching, 1, Random(seed));
        if (std::ranges::count(pattern.nodes, 0.0, &CrackNode::width) == 10) {
            pattern.anchors[0].at = {0, 0, 1};
            return pattern;
        }
    }
}

void dragCrackNode(benchmark::State& state) {
    Scene scene;
    const ObjectId id = addKind(scene, "cracks", {}, addBall(scene, mediumBall));
    CrackPattern pattern = tenBranches();
    dragThrough(state, scene, [&](int move) {
        pattern.nodes[2].place.x() += 0.002 / move;
        return scene.with(withCrackPattern(scene.at(id), pattern));
    });
}

void dragVaseProfile(benchmark::State& state) {
    const Kind& kind = *findKind("curve");
    auto [scene, ids] =
        addObject({}, makeObject(kind, &*std::ranges::find(kind.presets, "profile", &Preset::id)));
    const ObjectId cracks = addKind(scene, "cracks", {}, addKind(scene, "revolve", {}, ids[0]));
    addKind(scene, "fracture", {{"pieces", 48}}, cracks);
    const Address point{ids[0], kind.handles, 8};
    const Vec3 start = scene.at(ids[0]).handles().points[8];
    scene = withValue(scene, {ids[0], "visible"}, false);
    dragThrough(state, scene, [&, before = scene](int move) {
        return withValue(before, point, Vec3(start + Vec3(0.002 * move, 0, 0)));
    });
}

BENCHMARK_CAPTURE(shatter, a, smallBall, 128, "flat")
    ->Name("FractureFlat/ours")
    ->Apply(timedByHand);
BENCHMARK_CAPTURE(shatter, b, smallBall, 128, "rough")
    ->Name("FractureRough/ours")
    ->Apply(timedByHand);
BENCHMARK_CAPTURE(shatter, c, smallBall, 1280, "rough")
    ->Name("FractureRough/pieces")
    ->Apply(timedByHand);
BENCHMARK_CAPTURE(shatter, d, largeBall, 128, "rough")
    ->Name("FractureRough/triangles")
    ->Apply(timedByHand);
BENCHMARK(shatterInBlender)->Name("FractureFlat/blender")->Apply(timedByHand);
BENCHMARK(dragCrackNode)->Name("CrackDrag/node")->Apply(timedAsDrag);
BENCHMARK(dragVaseProfile)->Name("CrackDrag/vase")->Apply(timedAsDrag);

}  // namespace

}  // namespace formwright
