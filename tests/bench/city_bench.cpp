#include "geometry/cities/streets.h"
#include "model/eval/evaluator.h"
#include "model/kinds/urban/city_kind.h"
#include "model/kinds/urban/rulebook.h"
#include "model/scene/address.h"
#include "tests/bench/memory_peak.h"
#include "tests/bench/scenes.h"

namespace formwright {
namespace {

// Sides of the square that give a little over 13,000 lots, and ten times that.
constexpr double usualSize = 3620;
constexpr double largeSize = 11'300;

/// The stock rules with more blocks of flats, for over 40 windows a building.
std::string townRules() {
    std::string rules = stockRules("town");
    return rules.replace(rules.find("0.66"), 4, "0.6");
}

ObjectId addCity(Scene& scene, double size, const std::string& rules) {
    return addKind(scene, "city", {{"size", size}, {"rules", rules}});
}

/// By their sills, which have four triangles. The panes of curtain walls are not counted.
double windowsIn(const Output& output) {
    const auto sillsOf = [](const Mesh& mesh) {
        return std::ranges::count_if(mesh.faceMaterials, [&mesh](std::uint16_t index) {
            return mesh.materials[index].name == "sill";
        });
    };
    std::int64_t triangles = 0;
    for (const Mesh* mesh : output.all<Mesh>()) {
        triangles += sillsOf(*mesh);
    }
    for (const Instances* instances : output.all<Instances>()) {
        for (std::uint32_t shape = 0; shape < instances->shapes.size(); ++shape) {
            triangles += sillsOf(*instances->shapes[shape]) *
                         std::ranges::count(instances->copies, shape, &Instance::shape);
        }
    }
    return static_cast<double>(triangles) / 4;
}

/// From an empty cache to meshes and instances, with the land, the roads and the terrain.
void buildCity(benchmark::State& state, double size, bool isPlain, std::int64_t fewest) {
    Scene scene;
    const ObjectId id =
        addCity(scene, size, isPlain ? "Lot --> extrude(rand(6, 40))" : townRules());
    for ([[maybe_unused]] const auto iteration : state) {
        const MemoryPeak peak;
        Cache cache;
        const ObjectResult result = evaluate(scene, std::array{id}, cache).at(id);
        const auto buildings =
            result.error ? 0 : std::get<std::int64_t>(result.output->statistics.at(2).value);
        if (buildings < fewest || (!isPlain && windowsIn(*result.output) < 40.0 * buildings)) {
            return state.SkipWithError("it made too few buildings or windows");
        }
        state.counters["windows"] = windowsIn(*result.output);
        state.SetIterationTime(result.milliseconds / 1000);
        state.counters["MiB"] = peak.mebibytes();
        state.counters["buildings"] = static_cast<double>(buildings);
        state.counters["triangles"] = static_cast<double>(result.output->triangleCount());
    }
}

void growCityStreets(benchmark::State& state, city::Pattern pattern) {
    Scene scene;
    const ObjectId id = addCity(scene, usualSize, "Lot --> NIL");
    Cache cache;
    const city::Land land =
        std::any_cast<CityWorkings>(evaluate(scene, std::array{id}, cache).at(id).output->workings)
            .plan.land;
    for ([[maybe_unused]] const auto iteration : state) {
        const city::StreetGraph graph = city::growStreets(land, {pattern, pattern, 80}, Context());
        state.counters["streets"] = static_cast<double>(graph.streets.size());
    }
}

/// The towers get another greatest height.
void editCityRule(benchmark::State& state) {
    Scene scene;
    const std::string rules = townRules();
    const ObjectId id = addCity(scene, usualSize, rules);
    Cache cache;
    ObjectResult result = evaluate(scene, std::array{id}, cache).at(id);
    for (int floors = 10; [[maybe_unused]] const auto iteration : state) {
        const std::string edited =
            std::string(rules).replace(rules.find("42"), 2, std::to_string(floors++));
        result = evaluate(withValue(scene, {id, "rules"}, edited), std::array{id}, cache).at(id);
        state.SetIterationTime(result.milliseconds / 1000);
    }
}

BENCHMARK_CAPTURE(buildCity, a, usualSize, false, 13'000)
    ->Name("City/detailed")
    ->Apply(timedByHand);
BENCHMARK_CAPTURE(buildCity, b, usualSize, true, 13'000)->Name("City/plain")->Apply(timedByHand);
BENCHMARK_CAPTURE(buildCity, c, largeSize, true, 130'000)->Name("City/large")->Apply(timedByHand);
BENCHMARK(editCityRule)->Name("City/edit")->Apply(timedByHand);
BENCHMARK_CAPTURE(growCityStreets, a, city::Pattern::Raster)
    ->Name("CityStreets/raster")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(growCityStreets, b, city::Pattern::Branching)
    ->Name("CityStreets/branching")
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace formwright
