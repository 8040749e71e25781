#include "model/kinds/voxels/voxelize_kind.h"

#include "geometry/voxelizing/voxelize.h"
#include "model/kinds/choices.h"
#include "model/kinds/placed_meshes.h"
#include "model/kinds/registry.h"
#include "model/kinds/usual_parameters.h"
#include "model/kinds/voxels/skin_stage.h"

namespace formwright {
namespace {

/// The costly stage, which a change of surface does not repeat.
struct Voxelized {
    Voxels voxels;
    std::vector<Message> warnings;
};

std::size_t bytesOf(const Voxelized& stage) {
    return stage.voxels.volume.bytes();
}

Output evaluateVoxelize(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const Input& input = evaluation.inputs("source").front();
    const VoxelizeOptions options{values.get<double>("voxel_size"),
                                  values.get<double>("tube_radius"),
                                  values.get<double>("thickness")};
    const Hash key = hashOf("voxelize", input.key, options.voxelSize, options.tubeRadius,
                            options.sheetThickness);
    const auto stage = evaluation.memo<Voxelized>(key, [&] {
        Context& context = evaluation.context();
        Voxels voxels =
            voxelize(input.output->all<Mesh>(), input.output->all<Polylines>(), options, context);
        return Voxelized{std::move(voxels), context.takeWarnings()};
    });
    Voxels voxels = stage->voxels;
    voxels.skin = skinOptionsOf(values);
    Output output = skinnedOutput(voxels, evaluation.lastWorkings<VoxelSkin>(), evaluation);
    output.warnings = stage->warnings;
    return output;
}

/// A voxel of 1, 2 or 5 times a power of ten that fits 64 to 160 times across the source.
Values suitedTo(const Output& source) {
    constexpr double leastAcross = 64;
    Box bounds = boundsOfMeshes(source.all<Mesh>());
    for (const Polylines* lines : source.all<Polylines>()) {
        bounds.extend(boundsOf(lines->points));
    }
    const double largest = bounds.isEmpty() ? 0 : bounds.sizes().maxCoeff() / leastAcross;
    if (!(largest > 0)) {
        return {};
    }
    const double power = std::pow(10, std::floor(std::log10(largest)));
    const double digit = largest >= 5 * power ? 5 : largest >= 2 * power ? 2 : 1;
    const Range range = voxelSizeParameter().range;
    return {{"voxel_size", std::clamp(digit * power, range.min, range.max)}};
}

std::vector<Parameter> parameters() {
    std::vector<Parameter> all{voxelSizeParameter()};
    append(all, skinParameters("contoured"));
    append(
        all,
        {{.key = "tube_radius",
          .label = message("Tube radius"),
          .help = message("The radius of the tubes that curves become. 0 is one voxel."),
          .type = ParameterType::Float,
          .defaultValue = 0.0,
          .range = {0, 1e4},
          .slider = Range{0, 1},
          .unit = Unit::Metres},
         {.key = "thickness",
          .label = message("Sheet thickness"),
          .help = message(
              "The wall that a surface gets if it encloses nothing. 0 is one and a half voxels."),
          .type = ParameterType::Float,
          .defaultValue = 0.0,
          .range = {0, 1e4},
          .slider = Range{0, 1},
          .unit = Unit::Metres}});
    return all;
}

}  // namespace

Kind voxelizeKind() {
    return {
        .id = "voxelize",
        .label = message("Voxelize"),
        .help = message("Turns any surface into one solid volume, and curves into tubes."),
        .manual = "voxels.md#voxelize",
        .parameters = parameters(),
        .inputs = {{.key = "source",
                    .label = message("Source"),
                    .help = message("The surface or the curves to turn into voxels."),
                    .alsoAccepts = PayloadType::Polylines}},
        .presets = {untintedPreset("voxelize", message("Voxelize"), {})},
        .worksOnInput = true,
        .replacesInput = true,
        .suit = suitedTo,
        .evaluate = evaluateVoxelize,
    };
}

Object voxelizerFor(const Output& source) {
    Object object = makeObject(*findKind("voxelize"));
    object.parameters = object.parameters.with(suitedTo(source));
    return object;
}

}  // namespace formwright
