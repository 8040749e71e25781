#include "model/kinds/patches/surface.h"

#include <cmath>

#include "geometry/patches/tessellate.h"
#include "model/kinds/patches/surface_meshes.h"
#include "model/kinds/patches/surface_parameters.h"

namespace formwright {
namespace {

std::vector<Part> meshesOf(SurfaceStages& stages, double evenTriangles) {
    const Values& values = stages.evaluation().values();
    if (isAdaptive(values)) {
        return adaptiveMeshes(stages);
    }
    const double level = values.get<int>("level") * std::sqrt(stages.draftShare(evenTriangles));
    return uniformMeshes(stages, std::max(1, static_cast<int>(level)));
}

}  // namespace

Output surfaceOutput(const std::shared_ptr<const ControlNet>& net, Evaluation& evaluation) {
    const double evenTriangles = uniformTriangleCount(*net, evaluation.values().get<int>("level"));
    if (!isAdaptive(evaluation.values())) {
        evaluation.context().requireTriangles(evenTriangles, "level");
    }
    SurfaceStages stages(*net, evaluation);
    Output output;
    output.parts = meshesOf(stages, evenTriangles);
    output.workings = stages.takeWorkings();
    output.parts.push_back({"", net});
    output.statistics = {
        {"subpatches", message("Patches"), static_cast<std::int64_t>(net->patchCount())},
        {"points", message("Control points"), static_cast<std::int64_t>(net->points().size())}};
    if (net->patchCount() == 0) {
        output.warnings.push_back(message("it has no patches"));
    }
    return output;
}

}  // namespace formwright
