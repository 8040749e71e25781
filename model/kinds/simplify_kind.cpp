#include "geometry/simplifying/simplify.h"
#include "model/eval/evaluation.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {
namespace {

Output evaluateSimplify(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const Output& source = *evaluation.inputs("source").front().output;
    const SimplifyOptions options{values.get<double>("ratio"), values.get<double>("tolerance"),
                                  values.get<bool>("keep_borders")};
    Output output;
    std::vector<std::string> names;
    std::map<std::string, std::vector<const Mesh*>> surfaces;
    for (const Part& part : source.parts) {
        if (part.as<Polylines>()) {
            output.parts.push_back(part);
        } else if (part.as<Mesh>()) {
            if (!surfaces.contains(part.name)) {
                names.push_back(part.name);
            }
            surfaces[part.name].push_back(part.as<Mesh>());
        }
    }
    double error = 0;
    for (const std::string& name : names) {
        Simplified result = simplify(surfaces[name], options, evaluation.context());
        error = std::max(error, result.error);
        output.parts.push_back({name, std::make_shared<const Mesh>(std::move(result.mesh))});
    }
    output.statistics = {{"source_triangles", message("Triangles before"),
                          static_cast<std::int64_t>(source.triangleCount())},
                         {"error", message("Estimated error, m"), error}};
    return output;
}

std::vector<Parameter> parameters() {
    return {
        {.key = "ratio",
         .label = message("Ratio"),
         .help = message("The share of the triangles to keep. At 0, the tolerance alone decides."),
         .type = ParameterType::Float,
         .defaultValue = SimplifyOptions().ratio,
         .range = {0, 1},
         .slider = Range{0, 1}},
        {.key = "tolerance",
         .label = message("Tolerance"),
         .help = message("It stops before the surface moves farther than this. 0 sets no limit."),
         .type = ParameterType::Float,
         .defaultValue = 0.0,
         .range = {0, 1e6},
         .slider = Range{0, 0.1},
         .unit = Unit::Metres},
        {.key = "keep_borders",
         .label = message("Keep borders"),
         .help = message("Leaves the rims of an open surface as they are."),
         .defaultValue = SimplifyOptions().keepBorders}};
}

}  // namespace

Kind simplifyKind() {
    return {
        .id = "simplify",
        .label = message("Simplify"),
        .help = message("Gives any surface fewer triangles."),
        .manual = "kinds.md#simplify",
        .parameters = parameters(),
        .inputs = {{"source", message("Source"), message("The surface to simplify.")}},
        .presets = {plainPreset("simplify", message("Simplify"))},
        .worksOnInput = true,
        .replacesInput = true,
        .evaluate = evaluateSimplify,
    };
}

}  // namespace formwright
