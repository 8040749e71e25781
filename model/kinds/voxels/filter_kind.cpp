#include "model/kinds/voxels/filter_kind.h"

#include "model/data/json_fields.h"
#include "model/data/list_data.h"
#include "model/kinds/choices.h"
#include "model/kinds/voxels/skin_stage.h"

namespace formwright {
namespace {

constexpr std::size_t kernelWeights = std::tuple_size_v<decltype(Filter::kernel)>;

/// In the order of FilterType.
const std::vector<Choice>& filterChoices() {
    static const std::vector<Choice> choices{
        {"noise", message("Noise")},   {"blur", message("Blur")},   {"sharpen", message("Sharpen")},
        {"kernel", message("Kernel")}, {"erode", message("Erode")}, {"dilate", message("Dilate")},
        {"hollow", message("Hollow")}};
    return choices;
}

/// The weights may be grouped in rows and layers.
void appendWeights(const Json& json, int depth, std::vector<double>& weights) {
    if (!json.is_array() || depth == 3) {
        weights.push_back(numberWithin(kernelWeightRange)(json));
        return;
    }
    for (const Json& item : json) {
        appendWeights(item, depth + 1, weights);
    }
}

DataPtr readKernel(const Json& json) {
    std::vector<double> weights;
    appendWeights(json, 0, weights);
    if (weights.size() != kernelWeights) {
        throw InvalidInput(
            message("expected %1 numbers, not %2").with(kernelWeights, weights.size()));
    }
    return NumberList::make(std::move(weights));
}

/// Each voxel and its six neighbours.
DataPtr crossKernel() {
    return NumberList::make(
        {0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0});
}

std::vector<Parameter> noiseParameters() {
    const auto isNoise = whenChosen("filter", {"noise"});
    return {{.key = "noise_size",
             .label = message("Bump size"),
             .help = message("The width of the largest bumps, in voxels."),
             .type = ParameterType::Float,
             .defaultValue = Filter().noiseSize,
             .range = {1, 1e4},
             .slider = Range{2, 64},
             .applies = isNoise},
            {.key = "octaves",
             .label = message("Octaves"),
             .help = message(
                 "The layers of bumps. Each is twice as fine and half as strong as the last."),
             .type = ParameterType::Int,
             .defaultValue = Filter().octaves,
             .range = {1, 8},
             .slider = Range{1, 8},
             .applies = isNoise},
            {.key = "seed",
             .label = message("Seed"),
             .help = message("Each number gives other bumps."),
             .type = ParameterType::Int,
             .defaultValue = 1,
             .range = {0, 1e9},
             .applies = isNoise}};
}

std::vector<Parameter> makeFilterParameters() {
    std::vector<Parameter> all{
        {.key = "filter",
         .label = message("Filter"),
         .help =
             message("Noise roughens. Blur, Sharpen and Kernel mix each voxel with its neighbours. "
                     "Erode and Dilate move the surface in and out. Hollow leaves a wall."),
         .type = ParameterType::Choice,
         .defaultValue = filterChoices().front().id,
         .choices = filterChoices(),
         .resettable = false},
        {.key = "distance",
         .label = message("Distance"),
         .help = message("How far the surface moves, or the wall that is left, in voxels."),
         .type = ParameterType::Float,
         .defaultValue = 2.0,
         .range = {0, Filter::maxDistance},
         .slider = Range{0, 8},
         .applies = whenChosen("filter", {"noise", "erode", "dilate", "hollow"})},
        {.key = "passes",
         .label = message("Passes"),
         .help = message("How many times it is applied."),
         .type = ParameterType::Int,
         .defaultValue = 1,
         .range = {1, Filter::maxPasses},
         .slider = Range{1, Filter::maxPasses},
         .applies = whenChosen("filter", {"blur", "sharpen", "kernel"})},
        {.key = "kernel",
         .label = message("Kernel"),
         .help = message(
             "The weights of a voxel and its 26 neighbours. X runs fastest, then Y, then Z. "
             "They are divided by their sum, unless that is 0."),
         .type = ParameterType::Data,
         .defaultValue = crossKernel(),
         .dataType = &kernelType,
         .applies = whenChosen("filter", {"kernel"})}};
    append(all, noiseParameters());
    return all;
}

struct FilterWorkings {
    Filter filter;
    DerivedVolume volumes;
    VoxelSkin skin;
};

Output evaluateFilter(Evaluation& evaluation) {
    const Voxels& source = *evaluation.inputs("source").front().output->find<Voxels>();
    const Filter filter = filterOf(evaluation.values());
    const auto* last = evaluation.lastWorkings<FilterWorkings>();
    Voxels voxels = source;
    voxels.skin = skinOptionsOf(evaluation.values(), source.skin);
    voxels.volume =
        filtered(source.volume, filter, last && last->filter == filter ? &last->volumes : nullptr,
                 evaluation.context());
    Output output = skinnedOutput(voxels, last ? &last->skin : nullptr, evaluation);
    if (voxels.volume.empty() && !source.volume.empty()) {
        output.warnings.push_back(message("the filter leaves no voxels"));
    }
    output.workings = FilterWorkings{filter,
                                     {source.volume, voxels.volume},
                                     std::any_cast<VoxelSkin>(std::move(output.workings))};
    return output;
}

}  // namespace

const DataType kernelType{"kernel", readKernel};

const std::vector<Parameter>& filterParameters() {
    static const std::vector<Parameter> all = makeFilterParameters();
    return all;
}

Filter filterOf(const Values& values) {
    Filter filter{.type = chosen<FilterType>(values, "filter", filterChoices()),
                  .distance = values.get<double>("distance"),
                  .noiseSize = values.get<double>("noise_size"),
                  .octaves = values.get<int>("octaves"),
                  .seed = static_cast<std::uint64_t>(values.get<int>("seed")),
                  .passes = values.get<int>("passes")};
    std::ranges::copy(values.data<NumberList>("kernel").items(), filter.kernel.begin());
    return filter;
}

Kind voxelFilterKind() {
    std::vector<Parameter> parameters = filterParameters();
    append(parameters, skinParameters(surfaceOfInput));
    return {
        .id = "voxel_filter",
        .label = message("Voxel Filter"),
        .help =
            message("Roughens, smooths, grows or hollows voxels, and follows them as they change."),
        .manual = "voxels.md#filters",
        .parameters = parameters,
        .inputs = {{"source", message("Source"), message("The voxels to filter."),
                    PayloadType::Voxels}},
        .presets = untinted(presetsOfChoices("filter", filterChoices())),
        .worksOnInput = true,
        .replacesInput = true,
        .evaluate = evaluateFilter,
    };
}

}  // namespace formwright
