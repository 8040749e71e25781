#include "geometry/fractals/fractal_shapes.h"
#include "model/data/map_data.h"
#include "model/eval/evaluation.h"
#include "model/kinds/choices.h"
#include "model/kinds/growing/fractal_maps.h"
#include "model/kinds/growing/unit_shape.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {

namespace {

/// In the order of FractalBase.
std::vector<Choice> baseChoices() {
    return {{"triangle", message("Triangle")},
            {"square", message("Square")},
            {"tetrahedron", message("Tetrahedron")},
            {"cube", message("Cube")},
            {"line", message("Line")},
            {"points", message("Point cloud")}};
}

/// Hues evenly round the circle.
std::vector<Material> materialsOfMaps(std::size_t count) {
    std::vector<Material> materials;
    for (std::size_t index = 0; index < count; ++index) {
        const double hue = 360.0 * static_cast<double>(index) / static_cast<double>(count);
        const Vec3 wave(std::cos(radians(hue)), std::cos(radians(hue - 120)),
                        std::cos(radians(hue - 240)));
        materials.push_back({"map-" + std::to_string(index + 1),
                             (0.68 * Vec3::Ones() + 0.32 * wave).cast<float>()});
    }
    return materials;
}

/// It fills the box that the built-in shapes do.
Mesh baseFromInput(Evaluation& evaluation, const Input& input) {
    Mesh mesh = *unitShape(evaluation, input);
    const Vec3f centre = boundsOf(mesh.positions).center().cast<float>();
    for (Vec3f& position : mesh.positions) {
        position = 2 * (position - centre) + fractalCentre.cast<float>();
    }
    return mesh;
}

Output evaluateFractal(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    Context& context = evaluation.context();
    const Maps& maps = values.data<MapData>("maps").maps();
    const int depth = values.get<int>("depth");
    const auto base = chosen<FractalBase>(values, "base", baseChoices());
    const std::span<const Input> own = evaluation.inputs("object");
    const std::vector<Material> materials =
        materialsOfMaps(values.get<bool>("colour_by_map") && depth > 0 ? maps.size() : 0);
    if (own.empty() && base == FractalBase::Points) {
        const std::vector<CloudPoint> cloud =
            cloudOf(maps, depth, values.get<int>("count"), values.get<int>("seed"), context);
        return {{{"", std::make_shared<const Instances>(
                          instancesOf(cloud, values.get<double>("point_size"), materials))}},
                {},
                {}};
    }
    const Maps copies = copiesAt(maps, depth, context);
    Output output{{}, {{"copies", message("Copies"), std::ssize(copies)}}, {}};
    if (own.empty() && base == FractalBase::Line) {
        output.parts.push_back({"", std::make_shared<const Polylines>(
                                        linesOfCopies(copies, values.get<int>("sides")))});
    } else {
        const Mesh shape =
            own.empty() ? baseMesh(base, context) : baseFromInput(evaluation, own.front());
        output.parts.push_back(
            {"", std::make_shared<const Mesh>(meshOfCopies(shape, copies, materials, context))});
    }
    return output;
}

std::vector<Parameter> parameters() {
    const auto isCloud = whenChosen("base", {"points"});
    Parameter seed = seedParameter(message("Another number scatters the points anew."));
    seed.applies = isCloud;
    return {{.key = "maps",
             .label = message("Transforms"),
             .help = message("The maps that each place one copy of the whole. Drag, turn and scale "
                             "them in the viewport."),
             .type = ParameterType::Data,
             .defaultValue = MapData::make({Affine(Eigen::Scaling(0.5))}),
             .dataType = &MapData::type},
            {"depth",
             message("Depth"),
             message("How many times the maps are applied."),
             ParameterType::Int,
             3,
             {0, 64},
             Range{0, 8}},
            {.key = "base",
             .label = message("Base"),
             .help = message("The shape that is copied, unless an object is connected."),
             .type = ParameterType::Choice,
             .defaultValue = std::string("cube"),
             .choices = baseChoices()},
            {.key = "sides",
             .label = message("Sides"),
             .help = message("Repeats the curve round a polygon with this many sides."),
             .type = ParameterType::Int,
             .defaultValue = 1,
             .range = {1, 12},
             .slider = Range{1, 12},
             .applies = whenChosen("base", {"line"})},
            {.key = "count",
             .label = message("Count"),
             .help = message("How many points the cloud has."),
             .type = ParameterType::Int,
             .defaultValue = 40'000,
             .range = {1, maxFractalCopies},
             .slider = Range{1000, 200'000},
             .applies = isCloud},
            {.key = "point_size",
             .label = message("Point size"),
             .help = message("The diameter of each point of the cloud."),
             .type = ParameterType::Float,
             .defaultValue = 0.014,
             .range = {1e-5, 100},
             .slider = Range{0.002, 0.1},
             .unit = Unit::Metres,
             .applies = isCloud},
            seed,
            {.key = "colour_by_map",
             .label = message("Colour by map"),
             .help = message("Gives what each map makes a colour of its own."),
             .defaultValue = false,
             .applies = std::not_fn(whenChosen("base", {"line"}))}};
}

}  // namespace

Kind fractalKind() {
    return {
        .id = "fractal",
        .label = message("Fractal"),
        .help = message("A shape that is made of smaller copies of itself."),
        .manual = "lsystems.md#fractals",
        .parameters = parameters(),
        .inputs = {{.key = "object",
                    .label = message("Object"),
                    .help = message("A surface to copy in place of the base."),
                    .optional = true}},
        .presets = fractalPresets(),
        .handles = "maps",
        .points = mapTools(),
        .isGenerated = true,
        .evaluate = evaluateFractal,
    };
}

}  // namespace formwright
