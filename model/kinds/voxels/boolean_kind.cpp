#include "geometry/sculpting/combine.h"
#include "model/eval/evaluation.h"
#include "model/kinds/choices.h"
#include "model/kinds/voxels/skin_stage.h"

namespace formwright {
namespace {

/// In the order of Combination.
const std::vector<Choice>& operationChoices() {
    static const std::vector<Choice> choices{{"union", message("Union")},
                                             {"subtract", message("Subtract")},
                                             {"intersect", message("Intersect")}};
    return choices;
}

/// The second volume on the grid of the first, which a stroke on the first leaves as it is.
struct Resampled {
    Voxels voxels;
};

std::size_t bytesOf(const Resampled& stage) {
    return stage.voxels.volume.bytes();
}

Output evaluateBoolean(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    Context& context = evaluation.context();
    Voxels voxels = *evaluation.inputs("first").front().output->find<Voxels>();
    const auto operation = chosen<Combination>(values, "operation", operationChoices());
    for (const Input& other : evaluation.inputs("second")) {
        const auto second =
            evaluation.memo<Resampled>(hashOf("resample", other.key, voxels.voxelSize), [&] {
                return Resampled{resampled(*other.output->find<Voxels>(), other.toLocal,
                                           voxels.voxelSize, context)};
            });
        voxels = combined(voxels, second->voxels, operation, context);
    }
    if (evaluation.inputs("second").empty()) {
        context.warn(message("it has no second volume, so it shows the first as it is"));
    } else if (voxels.volume.empty()) {
        context.warn(message("no voxels are left"));
    }
    voxels.skin = skinOptionsOf(values, voxels.skin);
    return skinnedOutput(voxels, evaluation.lastWorkings<VoxelSkin>(), evaluation);
}

}  // namespace

Kind voxelBooleanKind() {
    std::vector<Parameter> parameters{
        {.key = "operation",
         .label = message("Operation"),
         .help = message("Union keeps both volumes, Subtract cuts the second out of the first, and "
                         "Intersect keeps what they share."),
         .type = ParameterType::Choice,
         .defaultValue = operationChoices().front().id,
         .choices = operationChoices(),
         .resettable = false}};
    append(parameters, skinParameters(surfaceOfInput));
    return {
        .id = "voxel_boolean",
        .label = message("Voxel Boolean"),
        .help = message("Joins, cuts or intersects two volumes, and follows them as they move."),
        .manual = "voxels.md#booleans",
        .parameters = parameters,
        .inputs = {{"first", message("First"),
                    message("The volume whose grid and palette the result has."),
                    PayloadType::Voxels},
                   {.key = "second",
                    .label = message("Second"),
                    .help = message("The other volume, at any place, angle and voxel size."),
                    .accepts = PayloadType::Voxels,
                    .optional = true,
                    .absorbed = true}},
        .presets = untinted(presetsOfChoices("operation", operationChoices())),
        .worksOnInput = true,
        .replacesInput = true,
        .evaluate = evaluateBoolean,
    };
}

}  // namespace formwright
