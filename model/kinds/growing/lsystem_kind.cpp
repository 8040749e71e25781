#include "geometry/lsystems/turtle.h"
#include "model/eval/evaluation.h"
#include "model/kinds/growing/lsystem_parameters.h"
#include "model/kinds/growing/plant_parts.h"
#include "model/kinds/growing/unit_shape.h"

namespace formwright {

namespace {

struct Derived {
    std::shared_ptr<const Derivation> derivation;
    Hash key;
};

Derived derived(Evaluation& evaluation, const Lsystem& system) {
    const Values& values = evaluation.values();
    const DerivationOptions options{values.get<int>("iterations"),
                                    static_cast<std::uint64_t>(values.get<int>("seed")),
                                    system.reads(Lsystem::Step) ? values.get<double>("step") : 1,
                                    system.reads(Lsystem::Time) ? evaluation.time() : 0};
    const Hash key = hashOf("derivation", values.get<std::string>("source"), options.iterations,
                            options.seed, options.step, options.time);
    return {evaluation.memo<Derivation>(
                key, [&] { return derive(system, options, evaluation.context()); }),
            key};
}

/// With its key.
std::pair<std::shared_ptr<const Skeleton>, Hash> fullGrown(Evaluation& evaluation,
                                                           const Derived& word) {
    const Values& values = evaluation.values();
    const TurtleOptions turtle{values.get<double>("step"),
                               values.get<double>("thinning"),
                               values.get<bool>("turn_right"),
                               values.get<double>("tropism"),
                               values.get<Vec3>("tropism_direction"),
                               static_cast<std::uint64_t>(values.get<int>("seed"))};
    const Proportions proportions{values.get<double>("size"), values.get<double>("width"),
                                  values.get<double>("taper")};
    const Hash key = hashOf("skeleton", word.key, turtle.step, turtle.thinning, turtle.turnsRight,
                            turtle.tropism, turtle.tropismDirection, proportions.size,
                            proportions.width, proportions.taper);
    const auto draw = [&] {
        return proportioned(walk(*word.derivation, turtle, evaluation.context()), proportions);
    };
    return {evaluation.memo<Skeleton>(key, draw), key};
}

double growthOf(Evaluation& evaluation) {
    const double seconds = evaluation.values().get<double>("growth_time");
    return evaluation.values().get<double>("growth") *
           (seconds > 0 ? std::clamp(evaluation.time() / seconds, 0.0, 1.0) : 1);
}

Plant plantOf(Evaluation& evaluation, std::shared_ptr<const Skeleton> skeleton, const Hash& key) {
    const Values& values = evaluation.values();
    Plant plant{std::move(skeleton), key};
    if (values.get<std::string>("shape") == "tubes") {
        plant.tubes = {values.get<int>("sides"), values.get<bool>("close_ends")};
    }
    if (!plant.skeleton->organs.empty()) {
        for (const Input& input : evaluation.inputs("objects")) {
            plant.objects.push_back(unitShape(evaluation, input));
        }
    }
    return plant;
}

Message whyNothing(const Derivation& derivation, const Skeleton& skeleton) {
    if (!skeleton.segments.empty()) {
        return message("it draws nothing, as its steps have no length or no width");
    }
    if (derivation.word.symbols.empty()) {
        return message("it draws nothing, as its word is empty");
    }
    const bool couldDraw = std::ranges::any_of(
        derivation.symbols, [](const SymbolInfo& symbol) { return draws(symbol.command); });
    return couldDraw ? message(
                           "it draws nothing, as this generation has no symbol that draws; try "
                           "another number of iterations")
                     : message(
                           "it draws nothing, as none of its symbols draws; use F, or name those "
                           "that should in a line such as “draw: A B”");
}

std::shared_ptr<const Listing> listingOf(const std::vector<Generation>& generations) {
    Listing listing{{Message::verbatim("n"), message("Modules"), message("Word")}, {}};
    for (const auto& [modules, start] : generations) {
        listing.rows.push_back({std::to_string(listing.rows.size()), std::to_string(modules),
                                modules > modulesSpelledOut ? start + "…" : start});
    }
    return std::make_shared<const Listing>(std::move(listing));
}

Output evaluateLsystem(Evaluation& evaluation) {
    const Lsystem system = readLsystem(evaluation.values().get<std::string>("source"));
    const Derived word = derived(evaluation, system);
    const auto [whole, key] = fullGrown(evaluation, word);
    const double growth = growthOf(evaluation);
    const Plant plant = plantOf(
        evaluation, growth < 1 ? std::make_shared<const Skeleton>(grownTo(*whole, growth)) : whole,
        hashOf(key, growth));

    const Generation& last = word.derivation->generations.back();
    Output output{plant.partsOf(*plant.skeleton, evaluation.context()),
                  {{"modules", message("Modules"), static_cast<std::int64_t>(last.modules)},
                   {"segments", message("Segments"), std::ssize(whole->segments)}},
                  system.warnings};
    if (last.modules <= modulesSpelledOut) {
        output.statistics.push_back({"word", message("Word"), last.start});
    }
    if (output.parts.empty() && growth == 1) {
        output.warnings.push_back(whyNothing(*word.derivation, *whole));
    }
    output.listing = listingOf(word.derivation->generations);
    output.workings = plant;
    return output;
}

}  // namespace

Kind lsystemKind() {
    return {
        .id = "lsystem",
        .label = message("L-system"),
        .help = message("Grows a plant or a curve from rewriting rules."),
        .manual = "lsystems.md",
        .parameters = lsystemParameters(),
        .inputs = {{.key = "objects",
                    .label = message("Leaves"),
                    .help = message("The objects that ~(0), ~(1) and so on place, instead of the "
                                    "built-in leaf, petal and ball."),
                    .optional = true,
                    .repeated = true}},
        .presets = lsystemPresets(),
        .isGenerated = true,
        .evaluate = evaluateLsystem,
    };
}

}  // namespace formwright
