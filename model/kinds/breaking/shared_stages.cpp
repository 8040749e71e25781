#include "model/kinds/breaking/shared_stages.h"

#include "geometry/curves/outline_graph.h"

namespace formwright {

std::shared_ptr<const Surface> sourceSurface(Evaluation& evaluation) {
    const Input& input = evaluation.inputs("source").front();
    return evaluation.memo<Surface>(hashOf("surface", input.key), [&] {
        return std::make_shared<const Surface>(input.output->all<Mesh>(), evaluation.context());
    });
}

std::vector<double> drawnHeights(const Evaluation& evaluation, const std::string& slot, int count) {
    if (evaluation.inputs(slot).empty()) {
        throw InvalidInput(message("it needs a curve as its input “%1”").with(slot));
    }
    return heightsAcross(*evaluation.inputs(slot).front().output->find<Polylines>(), count);
}

std::vector<Parameter> colourParameters(const std::string& key, const Message& label,
                                        const Message& help, const Vec3& defaultValue) {
    return {{.key = "surface_colour",
             .label = message("Surface"),
             .help = message("The colour of a source that has no materials. Unlike the object's "
                             "colour, it leaves the new faces alone."),
             .type = ParameterType::Colour,
             .defaultValue = Vec3(1, 1, 1),
             .range = {0, 1},
             .section = message("Colours")},
            {.key = key,
             .label = label,
             .help = help,
             .type = ParameterType::Colour,
             .defaultValue = defaultValue,
             .range = {0, 1},
             .section = message("Colours")}};
}

ShellMaterials shellMaterialsOf(const Values& values, const std::string& name) {
    return {{"surface", values.get<Vec3>("surface_colour").cast<float>()},
            {name, values.get<Vec3>(name + "_colour").cast<float>()}};
}

}  // namespace formwright
