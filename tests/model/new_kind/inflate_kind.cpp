#include "geometry/inflating/inflate.h"
#include "model/eval/evaluation.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {
namespace {

Output evaluateInflate(Evaluation& evaluation) {
    const double distance = evaluation.values().get<double>("distance");
    Output output;
    for (const Mesh* mesh : evaluation.inputs("source")[0].output->all<Mesh>()) {
        output.parts.push_back(
            {"", std::make_shared<const Mesh>(inflated(*mesh, distance, evaluation.context()))});
    }
    return output;
}

}  // namespace

Kind inflateKind() {
    return {.id = "inflate",
            .label = message("Inflate"),
            .help = message("Pushes a surface outward."),
            .manual = "kinds.md",
            .parameters = {metresParameter("distance", message("Distance"), message("How far."),
                                           0.1, {-100, 100}, {-1, 1})},
            .inputs = {{"source", message("Source"), message("The surface to push.")}},
            .presets = {plainPreset("inflate", message("Inflate"))},
            .worksOnInput = true,
            .replacesInput = true,
            .evaluate = evaluateInflate};
}

}  // namespace formwright
