#include "geometry/motion/stepping.h"
#include "geometry/oceans/spectrum.h"
#include "model/eval/evaluator.h"
#include "tests/bench/blender.h"
#include "tests/bench/scenes.h"

namespace formwright {
namespace {

using namespace std::string_literals;

constexpr int seaCells = 256;

/// What the peer makes: a choppy mesh with normals and UVs.
void makeSeaFrame(benchmark::State& state) {
    const SeaTile tile{120, seaCells};
    const Spectrum spectrum(tile, {});
    for (double time = 0; [[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(seaSurface(tile, spectrum.at(time += 1 / 24.0), {1.6, 1}));
    }
}

/// As in playback: through the evaluator, with foam and the horizon.
void playSea(benchmark::State& state, const std::string& method) {
    Scene scene;
    const ObjectId id = addKind(scene, "ocean", {{"resolution", seaCells}, {"method", method}});
    Cache cache;
    for (double time = 0; [[maybe_unused]] const auto iteration : state) {
        time += 1 / 24.0;
        if (evaluate(scene, std::array{id}, cache, {time, Quality::Draft}).at(id).error) {
            return state.SkipWithError("it failed");
        }
    }
}

/// A steady 100,000, of which some are born and some die in each step.
void stepParticles(benchmark::State& state) {
    const mml::System system = mml::compileMotion(R"(
        primitives drop { life = rand(2, 3) }
        generate per second make 40400 drop { velocity = rand(5, 8) * cone((0, 1, 0), 20) }
        motion
            verb swirl(strength = 2 [0, 10]) {
                force = strength * cross((0, 1, 0), position) / (1 + length(position))
                colour = mix("#3070ff", "#ffffff", age / life)
            }
            drop: gravity, wind(gusts = 1), drag(amount = 0.1), swirl, bounce)");
    const mml::World world;
    const Context context;
    const mml::Stage stage{system, world, context};
    mml::State particles = mml::firstState(stage);
    while (particles.step < 4 * world.rate) {
        mml::takeStep(stage, particles);
    }
    for ([[maybe_unused]] const auto iteration : state) {
        mml::takeStep(stage, particles);
    }
    if (particles.count() < 100'000) {
        state.SkipWithError("there are too few particles");
    }
}

/// From an empty cache to coloured meshes.
void makeTerrain(benchmark::State& state, const Values& values, std::size_t fewest) {
    Scene scene;
    const ObjectId id = addKind(scene, "terrain", values);
    for ([[maybe_unused]] const auto iteration : state) {
        Cache cache;
        const ObjectResult result = evaluate(scene, std::array{id}, cache).at(id);
        if (result.error || result.output->find<Mesh>()->triangles.size() < fewest) {
            return state.SkipWithError("it has too few triangles");
        }
        state.SetIterationTime(result.milliseconds / 1000);
    }
}

Values planetOf(double erosion) {
    return {{"shape", "planet"s}, {"resolution", 289}, {"octaves", 8}, {"erosion", erosion}};
}

void seaInBlender(benchmark::State& state) {
    timeInBlender(state, "blender_ocean.py", {std::to_string(seaCells)});
}

void inMilliseconds(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(makeSeaFrame)->Name("Sea/ours")->Apply(inMilliseconds);
BENCHMARK(seaInBlender)
    ->Name("Sea/blender")
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(20);
BENCHMARK_CAPTURE(playSea, a, "spectrum"s)->Name("Sea/playing")->Apply(inMilliseconds);
BENCHMARK_CAPTURE(playSea, b, "lattice"s)->Name("Sea/lattice")->Apply(inMilliseconds);
BENCHMARK(stepParticles)->Name("Particles/step")->Apply(inMilliseconds);
BENCHMARK_CAPTURE(makeTerrain, a, planetOf(0), 1'000'000)->Name("Planet/plain")->Apply(timedByHand);
BENCHMARK_CAPTURE(makeTerrain, b, planetOf(0.6), 1'000'000)
    ->Name("Planet/eroded")
    ->Apply(timedByHand);

}  // namespace
}  // namespace formwright
