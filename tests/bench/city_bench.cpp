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
constexpr double usualSize = 3900;
constexpr double largeSize = 12'300;

ObjectId addCity(Scene& scene, double size, const std::string& rules) {
    return addKind(scene, "city", {{"size", size}, {"rules", rules}});
}

/// From an empty cache to meshes and instances, with the land, the roads and the terrain.
void buildCity(benchmark::State& state, double size, bool isPlain, std::int64_t fewest) {
    Scene scene;
    const ObjectId id =
        addCity(scene, size, isPlain ? "Lot --> extrude(rand(6, 40))" : stockRules("town"));
    for ([[maybe_unused]] const auto iteration : state) {
        const MemoryPeak peak;
        Cache cache;
        const ObjectResult result = evaluate(scene, std::array{id}, cache).at(id);
        const auto buildings =
            result.error ? 0 : std::get<std::int64_t>(result.output->statistics.at(2).value);
        if (buildings < fewest) {
            return state.SkipWithError("it made too few buildings");
        }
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
    const std::string rules = stockRules("town");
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
