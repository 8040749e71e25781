#include "model/kinds/patches/surface.h"

#include <cmath>

#include "geometry/patches/tessellate.h"
#include "model/kinds/patches/surface_meshes.h"
#include "model/kinds/patches/surface_parameters.h"

namespace formwright {
namespace {

Output meshesOf(const ControlNet& net, Evaluation& evaluation) {
    Output output;
    if (isAdaptive(evaluation.values())) {
        SurfaceStages stages(net, evaluation);
        output.parts = adaptiveMeshes(stages);
        output.workings = stages.takeWorkings();
        return output;
    }
    const int level = evaluation.values().get<int>("level");
    const double triangles = uniformTriangleCount(net, level);
    evaluation.context().requireTriangles(triangles, "level");
    SurfaceStages stages(net, evaluation);
    const double draftLevel = level * std::sqrt(stages.draftShare(triangles));
    output.parts = uniformMeshes(stages, std::max(1, static_cast<int>(draftLevel)));
    output.workings = stages.takeWorkings();
    return output;
}

}  // namespace

Output surfaceOutput(const std::shared_ptr<const ControlNet>& net, Evaluation& evaluation) {
    Output output = meshesOf(*net, evaluation);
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
