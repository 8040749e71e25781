#include "model/kinds/patches/surface.h"

#include <cmath>

#include "geometry/patches/tessellate.h"
#include "model/kinds/patches/surface_meshes.h"
#include "model/kinds/patches/surface_parameters.h"

namespace formwright {
namespace {

std::vector<Part> meshesOf(const ControlNet& net, Evaluation& evaluation) {
    if (isAdaptive(evaluation.values())) {
        SurfaceStages stages(net, evaluation);
        return adaptiveMeshes(stages);
    }
    const int level = evaluation.values().get<int>("level");
    const double triangles = uniformTriangleCount(net, level);
    evaluation.context().requireTriangles(triangles, "level");
    SurfaceStages stages(net, evaluation);
    const double draftLevel = level * std::sqrt(stages.draftShare(triangles));
    return uniformMeshes(stages, std::max(1, static_cast<int>(draftLevel)));
}

}  // namespace

Output surfaceOutput(const std::shared_ptr<const ControlNet>& net, Evaluation& evaluation) {
    Output output;
    output.parts = meshesOf(*net, evaluation);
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
