#include "model/kinds/patches_kind.h"

#include "geometry/patches/seams.h"
#include "model/data/net_data.h"
#include "model/kinds/choices.h"
#include "model/kinds/patches/layer_commands.h"
#include "model/kinds/patches/point_tools.h"
#include "model/kinds/patches/presets.h"
#include "model/kinds/patches/surface.h"
#include "model/kinds/patches/waving_presets.h"
#include "model/kinds/registry.h"
#include "model/kinds/wave_driver.h"

namespace formwright {
namespace {

NetData drivenNet(const Values& values, double time) {
    const ControlNet& net = *values.data<NetData>("net").net();
    return NetData(net.withPoints(drivenPoints(net.points(), values, time)));
}

Output evaluatePatches(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    return surfaceOutput(hasWave(values) ? drivenNet(values, evaluation.time()).net()
                                         : values.data<NetData>("net").net(),
                         evaluation);
}

PointTools pointTools() {
    PointTools tools = patchPointTools();
    const int section = tools.commands.back().section + 1;
    for (PointCommand& command : layerCommands()) {
        command.section = section;
        tools.commands.push_back(std::move(command));
    }
    tools.isDriven = hasWave;
    tools.show = [](const Values& values, double time) {
        return hasWave(values) ? drivenNet(values, time).handles()
                               : values.get<DataPtr>("net")->handles();
    };
    return tools;
}

std::vector<Preset> presets() {
    std::vector<Preset> all = patchPresets();
    std::ranges::move(wavingPresets(), std::back_inserter(all));
    return all;
}

std::vector<Parameter> parameters() {
    std::vector<Parameter> all{
        {.key = "net",
         .label = message("Control net"),
         .help = message("The control points, and the quilts of patches that use them."),
         .type = ParameterType::Data,
         .defaultValue = NetData::make({}),
         .dataType = &NetData::type}};
    append(all, surfaceParameters());
    append(all, waveParameters());
    return all;
}

}  // namespace

Kind patchesKind() {
    return {
        .id = "patches",
        .label = message("Patches"),
        .help = message("Bézier, B-spline and NURBS surfaces, shaped by their control points."),
        .manual = "patches.md",
        .parameters = parameters(),
        .presets = presets(),
        .handles = "net",
        .points = pointTools(),
        .evaluate = evaluatePatches,
    };
}

Object patchesObject(ControlNet net) {
    Object object = makeObject(*findKind("patches"));
    object.parameters.set("net", NetData::make(std::move(net)));
    return object;
}

Addition replaceWithPatches(const Scene& scene, ObjectId source, const ControlNet& net) {
    const Values& settings = scene.at(source).parameters;
    Object object = patchesObject(withDetectedSeams(net));
    for (const Parameter& parameter : surfaceParameters()) {
        if (settings.contains(parameter.key)) {
            object.parameters.set(parameter.key, settings.at(parameter.key));
        }
    }
    return addInPlaceOf(scene, source, std::move(object), "-patches");
}

}  // namespace formwright
