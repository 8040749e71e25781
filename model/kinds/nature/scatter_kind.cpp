#include "geometry/core/joined_surface.h"
#include "geometry/scattering/props.h"
#include "geometry/scattering/scatter.h"
#include "model/eval/evaluation.h"
#include "model/kinds/choices.h"
#include "model/kinds/nature/terrain_kind.h"
#include "model/kinds/placed_meshes.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {

namespace {

using namespace std::string_literals;

constexpr double anyHeight = 1e9;

std::vector<Choice> propChoices() {
    return {{"conifer", message("Conifer")},
            {"broadleaf", message("Broadleaf tree")},
            {"rock", message("Rock")},
            {"grass", message("Grass")}};
}

std::vector<Parameter> mainParameters() {
    return {
        choiceParameter("shape", message("Shape"),
                        message("What is placed while no objects are connected."), propChoices()),
        choiceParameter("amount", message("Amount"), message("How their number is given."),
                        {{"count", message("In all")}, {"density", message("By area")}}),
        onlyIf(whenChosen("amount", {"count"}),
               wholeParameter("count", message("Count"), message("How many there are."), 2500,
                              {0, maxScattered}, Range{0, 20'000})),
        onlyIf(
            whenChosen("amount", {"density"}),
            numberParameter("density", message("Density"),
                            message("How many stand on a square metre, where they stand at all."),
                            0.01, {0, 1e6}, {0, 1})),
        seedParameter(message("Another number gives other places."))};
}

std::vector<Parameter> placeParameters() {
    const auto slope = [](const char* key, const Message& label, const Message& help,
                          double usual) {
        return numberParameter(key, label, help, usual, {0, 180}, {0, 180}, Unit::Degrees);
    };
    const auto height = [](const char* key, const Message& label, const Message& help,
                           double usual) {
        return Parameter{
            key, label,       help, ParameterType::Float, usual, {-anyHeight, anyHeight},
            {},  Unit::Metres};
    };
    const auto isBanded = [](const Values& values) { return values.get<bool>("limit_height"); };
    return {
        slope("min_slope", message("Least slope"), message("None stands on flatter ground."), 0),
        slope("max_slope", message("Most slope"),
              message("None stands on steeper ground. Over 90° is an overhang."), 35),
        {"limit_height", message("Limit height"), message("Keeps them between two heights."),
         ParameterType::Bool, false},
        onlyIf(isBanded, height("min_height", message("Lowest"), message("None stands lower."), 0)),
        onlyIf(isBanded,
               height("max_height", message("Highest"), message("None stands higher."), 100)),
        choiceParameter("up", message("Up"),
                        message("On a planet it is away from the centre, and a height is the "
                                "distance from there."),
                        {{"auto", message("Automatic")},
                         {"y", Message::verbatim("Y")},
                         {"outward", message("Outward")}}),
        shareParameter("clumping", message("Clumping"),
                       message("Gathers them in patches, with bare ground between."), 0.85),
        metresParameter("clump_size", message("Clump size"),
                        message("About how wide a patch is. 0 chooses one that suits the surface."),
                        0, {0, 1e6}, {0, 500}),
        metresParameter("spacing", message("Spacing"),
                        message("The least distance between two of them."), 0, {0, 1e6}, {0, 20})};
}

std::vector<Parameter> stanceParameters() {
    return {
        metresParameter("size", message("Size"),
                        message("The longest side of each. 0 chooses one that suits their number."),
                        0, {0, 1e6}, {0, 30}),
        shareParameter("size_variation", message("Size variation"),
                       message("The share by which a size may differ, either way."), 0.3),
        shareParameter("leaning", message("Leaning"),
                       message("At 0 they are upright, and at 1 square with the surface."), 0),
        shareParameter("turning", message("Turning"),
                       message("How much they are turned at random about their own axis."), 1),
        numberParameter("sinking", message("Sinking"),
                        message("Lowers each into the ground by this share of its size."), 0,
                        {-10, 10}, {-0.5, 0.5})};
}

std::vector<Parameter> scatterParameters() {
    std::vector<Parameter> all = mainParameters();
    append(all, inSection(message("Where"), placeParameters()));
    append(all, inSection(message("Each copy"), stanceParameters()));
    return all;
}

bool isWater(const Part& part) {
    return part.name == waterPartName;
}

std::vector<const Mesh*> groundOf(const Output& output) {
    std::vector<const Mesh*> meshes;
    for (const Part& part : output.parts) {
        if (part.as<Mesh>() && !isWater(part)) {
            meshes.push_back(part.as<Mesh>());
        }
    }
    return meshes.empty() ? output.all<Mesh>() : meshes;
}

ScatterOptions optionsOf(const Values& values, const Output& surface) {
    const auto& up = values.get<std::string>("up");
    ScatterOptions options{
        .count = static_cast<std::size_t>(values.get<int>("count")),
        .slopes = {values.get<double>("min_slope"), values.get<double>("max_slope")},
        .isRound = up == "outward" || (up == "auto" && isPlanet(surface)),
        .clumping = values.get<double>("clumping"),
        .clumpSize = values.get<double>("clump_size"),
        .spacing = values.get<double>("spacing"),
        .seed = static_cast<std::uint64_t>(values.get<int>("seed"))};
    if (values.get<std::string>("amount") == "density") {
        options.density = values.get<double>("density");
    }
    if (values.get<bool>("limit_height")) {
        options.heights = {values.get<double>("min_height"), values.get<double>("max_height")};
    }
    return options;
}

std::shared_ptr<const Seating> seatingOn(Evaluation& evaluation, const Input& surface,
                                         ScatterOptions options) {
    const Hash key =
        hashOf("seating", surface.key, options.density.value_or(-1), options.count,
               options.slopes[0], options.slopes[1], options.heights[0], options.heights[1],
               options.isRound, options.clumping, options.clumpSize, options.spacing, options.seed);
    return evaluation.memo<Seating>(key, [&] {
        const std::vector<const Mesh*> ground = groundOf(*surface.output);
        const Box bounds = boundsOfMeshes(ground);
        const double suitable = bounds.isEmpty() ? 1 : bounds.sizes().maxCoeff() / 6;
        options.clumpSize = std::max(options.clumpSize > 0 ? options.clumpSize : suitable, 1e-6);
        std::optional<RayIndex> water;
        if (ground.size() < surface.output->all<Mesh>().size()) {
            water.emplace(placedFaces({&surface, 1}, isWater));
        }
        return chooseSeats(ground, water ? &*water : nullptr, options, evaluation.context());
    });
}

/// Each object is measured at rest, so that one that sways keeps its size.
std::vector<double> addShapes(Evaluation& evaluation, Instances& instances) {
    std::vector<double> factors;
    for (const Input& input : evaluation.inputs("objects")) {
        const Box box = boundsOfMeshes(input.rest->all<Mesh>());
        if (box.isEmpty() || box.sizes().maxCoeff() < 1e-9) {
            throw InvalidInput(message("an object that it copies has no size"));
        }
        factors.push_back(1 / box.sizes().maxCoeff());
        instances.shapes.push_back(evaluation.memo<Mesh>(hashOf("scattered shape", input.key), [&] {
            return joinedSurface(input.output->all<Mesh>());
        }));
    }
    if (factors.empty()) {
        instances.shapes = propShapes(chosen<Prop>(evaluation.values(), "shape", propChoices()));
        factors.assign(instances.shapes.size(), 1);
    }
    return factors;
}

Output evaluateScatter(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const Input& surface = evaluation.inputs("surface")[0];
    const std::vector<const Mesh*> ground = groundOf(*surface.output);

    // Copies keep their seats on a surface that moves, unless its faces change.
    const auto facesOf = [](const Mesh* mesh) { return mesh->triangles.size(); };
    const bool keepsFaces =
        std::ranges::equal(ground, groundOf(*surface.rest), {}, facesOf, facesOf);
    const ScatterOptions options = optionsOf(values, *surface.output);
    const auto seating = seatingOn(
        evaluation, keepsFaces ? Input{surface.rest, surface.toLocal, surface.restKey} : surface,
        options);
    const std::size_t count = seating->seats.size();
    Output output{{}, {{"instances", message("Copies"), static_cast<std::int64_t>(count)}}, {}};
    if (!options.density && count < options.count) {
        output.warnings.push_back(
            message(
                "only %1 of %2 fit on dry ground; allow more slopes or heights, or lower “spacing”")
                .with(count, options.count));
    }
    if (count == 0) {
        return output;
    }
    const double suitable = 0.8 * std::sqrt(seating->area / static_cast<double>(count + 100));
    const double size = values.get<double>("size");
    const Stance stance{size > 0 ? size : suitable,    values.get<double>("size_variation"),
                        values.get<double>("leaning"), values.get<double>("turning"),
                        values.get<double>("sinking"), options.isRound};
    Instances instances;
    const std::vector<double> factors = addShapes(evaluation, instances);
    instances.copies = copiesOn(ground, *seating, stance, factors);
    evaluation.context().requireTriangles(static_cast<double>(instances.triangleCount()),
                                          values.get<std::string>("amount"));
    output.parts.push_back({"", std::make_shared<const Instances>(std::move(instances))});
    return output;
}

}  // namespace

Kind scatterKind() {
    return {
        .id = "scatter",
        .label = message("Scatter"),
        .help = message("Places copies of objects on a surface, by density, slope and height."),
        .manual = "terrain.md#scatter",
        .parameters = scatterParameters(),
        .inputs = {{.key = "surface",
                    .label = message("Surface"),
                    .help = message("What they stand on."),
                    .moment = InputSlot::Moment::NowAndRest},
                   {.key = "objects",
                    .label = message("Objects"),
                    .help = message("What is placed, each standing on its origin."),
                    .optional = true,
                    .repeated = true,
                    .moment = InputSlot::Moment::NowAndRest}},
        .presets = {untintedPreset("forest", message("Forest"), {}),
                    untintedPreset("orchard", message("Broadleaf Trees"),
                                   {{"shape", "broadleaf"s}, {"count", 1200}, {"max_slope", 25.0}}),
                    untintedPreset("rocks", message("Rocks"),
                                   {{"shape", "rock"s},
                                    {"count", 1500},
                                    {"max_slope", 55.0},
                                    {"leaning", 1.0},
                                    {"size_variation", 0.7}}),
                    untintedPreset("grass", message("Grass"),
                                   {{"shape", "grass"s},
                                    {"count", 5000},
                                    {"max_slope", 60.0},
                                    {"leaning", 0.5},
                                    {"clumping", 0.4}})},
        .worksOnInput = true,
        .evaluate = evaluateScatter,
    };
}

}  // namespace formwright
