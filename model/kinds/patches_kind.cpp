#include "model/kinds/patches_kind.h"

#include "model/data/net_data.h"
#include "model/kinds/patches/presets.h"
#include "model/kinds/patches/surface.h"
#include "model/kinds/registry.h"

namespace formwright {
namespace {

Output evaluatePatches(Evaluation& evaluation) {
    return surfaceOutput(evaluation.values().data<NetData>("net").net(), evaluation);
}

std::vector<Parameter> parameters() {
    std::vector<Parameter> all{
        {.key = "net",
         .label = message("Control net"),
         .help = message("The control points, and the quilts of patches that use them."),
         .type = ParameterType::Data,
         .defaultValue = NetData::make({}),
         .dataType = &NetData::type}};
    std::ranges::move(surfaceParameters(), std::back_inserter(all));
    return all;
}

}  // namespace

Kind patchesKind() {
    return {
        .id = "patches",
        .label = message("Patches"),
        .help = message("Bézier, B-spline and NURBS surfaces, shaped by their control points."),
        .parameters = parameters(),
        .presets = patchPresets(),
        .handles = "net",
        .evaluate = evaluatePatches,
    };
}

Object patchesObject(ControlNet net) {
    Object object = makeObject(*findKind("patches"));
    object.parameters.set("net", NetData::make(std::move(net)));
    return object;
}

}  // namespace formwright
