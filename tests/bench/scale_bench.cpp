// Every kind at a usual size and at about ten times that, and the editor's memory over many edits.

#include "model/kinds/registry.h"
#include "model/kinds/voxels/voxels_kind.h"
#include "model/scene/address.h"
#include "tests/bench/editor_bench.h"
#include "tests/bench/memory_peak.h"
#include "tests/bench/scenes.h"

namespace formwright {
namespace {

using namespace std::string_literals;

/// Adds the kind's object, with `times` the usual job, after any inputs that it needs.
using Job = std::function<ObjectId(Scene& scene, double times)>;

int scaled(int usual, double times) {
    return static_cast<int>(std::lround(usual * times));
}

/// For a job that grows with the square of a setting.
int sided(int usual, double times) {
    return scaled(usual, std::sqrt(times));
}

ObjectId addPreset(Scene& scene, const std::string& kind, const Values& values,
                   ObjectId input = ObjectId::None, std::size_t preset = 0) {
    const Object object = makeObject(*findKind(kind), &findKind(kind)->presets[preset]);
    return addKind(scene, kind, object.parameters.with(values), input);
}

/// A volume's job is its surface.
ObjectId addVolume(Scene& scene, double times) {
    return addKind(scene, "voxelize", {{"voxel_size", 0.02 / std::sqrt(times)}},
                   addBall(scene, 128));
}

ObjectId addSculpted(Scene& scene, double times) {
    Cache cache;
    const ObjectId source = addVolume(scene, times);
    const auto output = evaluate(scene, std::array{source}, cache).at(source).output;
    const Addition addition = addObject({}, voxelsObject(*output->find<Voxels>()));
    scene = addition.scene;
    return addition.added[0];
}

ObjectId addCut(Scene& scene, double times) {
    const ObjectId first = addVolume(scene, times);
    const ObjectId second = addVolume(scene, times);
    // Not by whole voxels at either size, which would need no resampling.
    scene = withValue(scene, {second, "position"}, Vec3(0.51, 0.305, 0));
    const ObjectId id = addKind(scene, "voxel_boolean", {}, first);
    scene = setInputs(scene, id, "second", {second});
    return id;
}

ObjectId addFountain(Scene& scene, double times) {
    const ObjectId id = addPreset(scene, "motion", {});
    std::string source = scene.at(id).parameters.get<std::string>("source");
    source.replace(source.find("2400"), 4, std::to_string(scaled(2400, times)));
    scene = withValue(scene, {id, "source"}, source);
    return id;
}

/// One setting, whose value for a size is given.
template <typename ValueFor>
Job growing(const std::string& kind, const std::string& key, ValueFor valueFor,
            const Job& input = {}) {
    return [=](Scene& scene, double times) {
        const ObjectId source = input ? input(scene, times) : ObjectId::None;
        return addPreset(scene, kind, {{key, valueFor(times)}}, source);
    };
}

Job onBall(const std::string& kind) {
    return [kind](Scene& scene, double times) {
        return addPreset(scene, kind, {}, addBall(scene, sided(128, times)));
    };
}

std::vector<std::pair<std::string, Job>> jobs() {
    const auto sidedFrom = [](int usual) {
        return [usual](double times) { return sided(usual, times); };
    };
    const auto scaledFrom = [](int usual) {
        return [usual](double times) { return scaled(usual, times); };
    };
    const Job curve = [](Scene& scene, double /*times*/) { return addPreset(scene, "curve", {}); };
    const Job ball = [](Scene& scene, double /*times*/) { return addBall(scene, 128); };
    const Job plant = [](Scene& scene, double times) {
        return addKind(scene, "lsystem",
                       {{"source", "axiom: F\nF -> F[+F]F[-F]F[&F]F[^F]FF"s},
                        {"iterations", times > 1 ? 5 : 4}});
    };
    const auto floors = [](double times) {
        return "Lot --> extrude(" + std::to_string(300 * times) +
               ") comp(f) { side: split(y) { 3: split(x) { 1: extrude(rand(0.1, 0.2)) }* }* }";
    };
    return {
        {"curve", growing("curve", "level", scaledFrom(400))},
        {"patches", growing("patches", "level", sidedFrom(128))},
        {"mesh", [](Scene& scene, double times) { return addBall(scene, sided(128, times)); }},
        {"voxels", addSculpted},
        {"voxel_filter", growing(
                             "voxel_filter", "seed", [](double) { return 1; }, addVolume)},
        {"voxel_boolean", addCut},
        {"lsystem", plant},
        {"fractal", growing("fractal", "depth", [](double times) { return times > 1 ? 8 : 6; })},
        {"building", growing("building", "rules", floors)},
        {"city", growing("city", "size", [](double times) { return 1000 * std::sqrt(times); })},
        {"terrain", growing("terrain", "resolution", sidedFrom(320))},
        {"ocean", growing("ocean", "resolution", sidedFrom(256))},
        {"motion", addFountain},
        {"revolve", growing("revolve", "level", sidedFrom(48), curve)},
        {"extrude", growing("extrude", "level", sidedFrom(96), curve)},
        {"sweep", growing("sweep", "level", sidedFrom(16), curve)},
        {"voxelize", addVolume},
        {"simplify", onBall("simplify")},
        {"cracks", onBall("cracks")},
        {"fracture", onBall("fracture")},
        {"crawl", growing("crawl", "count", scaledFrom(2000), ball)},
        {"scatter", growing("scatter", "count", scaledFrom(20'000), ball)}};
}

/// Only the last object's own evaluation counts. Both sizes start with no spare memory at hand, or
/// the smaller alone would be spared its page faults.
void runJob(benchmark::State& state, const Job& job, double times) {
    Scene scene;
    const ObjectId id = job(scene, times);
    for ([[maybe_unused]] const auto iteration : state) {
        const MemoryPeak peak;
        Cache cache;
        const ObjectResult result = evaluate(scene, std::array{id}, cache, {.time = 2}).at(id);
        if (result.error) {
            return state.SkipWithError(result.error->english().c_str());
        }
        state.SetIterationTime(result.milliseconds / 1000);
        state.counters["MiB"] = peak.mebibytes();
    }
}

/// The memory that the last 800 of 1,000 edits add. Each reshapes a patch of 32,768 triangles.
void editOften(benchmark::State& state) {
    const EventLoop loop;
    Scene scene;
    const ObjectId id = addPreset(scene, "patches", {{"level", 128}});
    for ([[maybe_unused]] const auto iteration : state) {
        Editor editor;
        editor.document().replace(scene, {});
        const MemoryPeak memory;
        double early = 0;
        for (int edit = 1; edit <= 1000; ++edit) {
            editor.edit("Move", [&](const Scene& now) {
                return withValue(now, {id, "net", 0}, Vec3(0, edit / 1000.0, 0));
            });
            settle(editor);
            early = edit == 200 ? memory.mebibytesNow() : early;
        }
        state.counters["MiB"] = memory.mebibytesNow() - early;
    }
}

const bool areRegistered = [] {
    for (const auto& [kind, job] : jobs()) {
        for (const int times : {1, 10}) {
            const std::string name = "Scale-" + kind + "/" + std::to_string(times);
            benchmark::RegisterBenchmark(name.c_str(), runJob, job, times)->Apply(timedByHand);
        }
    }
    return true;
}();

BENCHMARK(editOften)
    ->Name("Edits/1000")
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace formwright
