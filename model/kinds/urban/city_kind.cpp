#include "model/kinds/urban/city_kind.h"

#include "geometry/cities/roads.h"
#include "model/kinds/nature/terrain_kind.h"
#include "model/kinds/urban/city_buildings.h"
#include "model/kinds/urban/city_parameters.h"

namespace formwright {

namespace {

/// It shows that the city is selected, which an outline round every house would not.
Part borderOf(const city::Land& land) {
    constexpr int steps = 64;
    const double half = land.size() / 2;
    const plane::Loop square{{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    Polylines line;
    for (int step = 0; step <= 4 * steps; ++step) {
        const Vec2 place =
            plane::edgeOf(square, step / steps).at(static_cast<double>(step % steps) / steps);
        line.points.emplace_back(city::inWorld(place, land.heightAt(place)).cast<float>());
    }
    line.ends.push_back(line.points.size());
    return {"", std::make_shared<const Polylines>(std::move(line))};
}

void addBuildings(Evaluation& evaluation, bool hasYards, CityWorkings& workings, Output& output) {
    const auto* last = evaluation.lastWorkings<CityWorkings>();
    const auto buildings = std::make_shared<const CityBuildings>(
        evaluation, workings.plan, hasYards, last ? last->buildings.get() : nullptr);
    output.parts = buildings->parts(evaluation);
    output.explain = [buildings](const Ray& ray) { return buildings->explain(ray); };
    buildings->book().describe(buildings->notes(), output);
    for (const cga::Rule& rule : buildings->book().rules.rules) {
        if (rule.isDefined && rule.arity == 0 && (rule.isStart || rule.file == 0)) {
            workings.startRules.push_back(rule.name);
        }
    }
    workings.buildings = buildings;
}

/// The eye may be close, too, while a slow view moves and so allows much error.
bool isSeenFromAfar(Evaluation& evaluation, const city::Land& land) {
    constexpr double kerbError = 0.7;
    constexpr double streetLength = 500;
    const std::optional<Viewpoint>& viewpoint = evaluation.viewpoint();
    const Vec3 corner(land.size() / 2, land.elevation, land.size() / 2);
    return viewpoint &&
           (!viewpoint->isKnown() || viewpoint->errorAt(Box(-corner, corner)) > kerbError ||
            viewpoint->errorPerDistance * streetLength > kerbError);
}

double kilometresOf(const city::StreetGraph& graph) {
    double metres = 0;
    for (const city::Street& street : graph.streets) {
        metres += graph.segmentOf(street).length();
    }
    return metres / 1000;
}

Output evaluateCity(Evaluation& evaluation) {
    const auto& show = evaluation.values().get<std::string>("show");
    CityWorkings workings{planCity(evaluation)};
    const CityPlan& plan = workings.plan;
    Output output{.parts = {}, .statistics = {}, .warnings = {}, .aids = {borderOf(plan.land)}};
    if (show == "all" || show == "buildings") {
        addBuildings(evaluation, show == "all", workings, output);
    }
    if (show == "all") {
        const bool isFar = workings.buildings->isLarge() && isSeenFromAfar(evaluation, plan.land);
        for (Part& part : groundOf(evaluation, plan, isFar)) {
            (part.isScenery ? output.aids : output.parts).push_back(std::move(part));
        }
    } else if (show == "graph" && !plan.streets->streets.empty()) {
        output.parts.push_back(
            {"", std::make_shared<const Polylines>(city::centreLines(*plan.streets, plan.land))});
    } else if (show == "lots" && !plan.lots->lots.empty()) {
        output.parts.push_back({"", std::make_shared<const Mesh>(
                                        city::lotMesh(plan.lots->lots, evaluation.context()))});
    }
    output.statistics.insert(
        output.statistics.begin(),
        {{"street_km", message("Streets (km)"), kilometresOf(*plan.streets)},
         {"lots", message("Lots"), std::ssize(plan.lots->lots)},
         {"buildings", message("Buildings"),
          static_cast<std::int64_t>(workings.buildings ? workings.buildings->count() : 0)}});
    if (plan.lots->lots.empty()) {
        output.warnings.push_back(
            message("no block has room for a lot; the land may be too small, wet or empty, or need "
                    "another “pattern” or a higher “steepest”"));
    }
    output.workings = std::move(workings);
    return output;
}

}  // namespace

Kind cityKind() {
    return {
        .id = "city",
        .label = message("City"),
        .help = message("Grows streets over a landscape, and buildings on the lots between them."),
        .manual = "cities.md",
        .parameters = cityParameters(),
        .inputs = {assetSlot(),
                   {.key = "ground",
                    .label = message("Ground"),
                    .help = message("A terrain or any other surface to build on, in place of the "
                                    "elevation map. What lies under y = 0 is water."),
                    .optional = true,
                    .absorbed = true,
                    .moment = InputSlot::Moment::Rest,
                    .invites = [](const Output& selected,
                                  const Values& /*values*/) { return isTerrainTile(selected); }}},
        .presets = cityPresets(),
        .isGenerated = true,
        .namedFiles = filesOfRules,
        .namedFilesBeside = ruleFileKey,
        .evaluate = evaluateCity,
    };
}

bool isCity(const Object& object) {
    return object.kindId == "city";
}

}  // namespace formwright
