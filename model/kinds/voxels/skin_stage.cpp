#include "model/kinds/voxels/skin_stage.h"

#include "model/kinds/choices.h"

namespace formwright {
namespace {

/// In the order of Skin.
const std::vector<Choice>& skinChoices() {
    static const std::vector<Choice> choices{{"blocks", message("Blocks")},
                                             {"relaxed", message("Relaxed")},
                                             {"contoured", message("Contoured")}};
    return choices;
}

Guide tensionGuide(const VoxelSkin& skin) {
    auto all = std::make_shared<Polylines>();
    for (const SkinTile& tile : skin.tiles) {
        if (tile.tensionLines) {
            const auto first = static_cast<std::uint32_t>(all->points.size());
            std::ranges::copy(tile.tensionLines->points, std::back_inserter(all->points));
            std::ranges::transform(tile.tensionLines->ends, std::back_inserter(all->ends),
                                   [first](std::uint32_t end) { return first + end; });
        }
    }
    return {Guide::Role::Tension, std::move(all)};
}

}  // namespace

std::vector<Parameter> skinParameters(const std::string& defaultSurface) {
    std::vector<Choice> choices = skinChoices();
    if (defaultSurface == surfaceOfInput) {
        choices.insert(choices.begin(), {surfaceOfInput, message("As its input")});
    }
    const auto isRelaxed = whenChosen("surface", {"relaxed"});
    return {
        {.key = "surface",
         .label = message("Surface"),
         .help =
             message("Blocks shows each voxel. Relaxed rounds them off, and stays sharp where "
                     "materials meet. Contoured follows the shapes that made them, edges and all."),
         .type = ParameterType::Choice,
         .defaultValue = defaultSurface,
         .choices = choices,
         .resettable = false},
        {.key = "iterations",
         .label = message("Iterations"),
         .help = message("How many times each corner moves to the mean of its neighbours."),
         .type = ParameterType::Int,
         .defaultValue = SkinOptions().iterations,
         .range = {0, SkinOptions::maxIterations},
         .slider = Range{0, SkinOptions::maxIterations},
         .applies = isRelaxed},
        {.key = "keep_volume",
         .label = message("Keep volume"),
         .help = message("Gives back what relaxing takes away, and holds thin parts. Without it, "
                         "small shapes shrink and sticks vanish."),
         .defaultValue = SkinOptions().keepVolume,
         .applies = isRelaxed},
        {.key = "show_tension",
         .label = message("Tension lines"),
         .help = message("Draws the lines where materials meet, which relaxing pulls taut."),
         .defaultValue = false,
         .applies = isRelaxed},
        {.key = "simplify",
         .label = message("Simplify"),
         .help = message("How far the surface may move to save triangles. 0 keeps them all."),
         .type = ParameterType::Float,
         .defaultValue = 0.0,
         .range = {0, 1e4},
         .slider = Range{0, 0.05},
         .unit = Unit::Metres,
         .applies = whenChosen("surface", {"contoured"})},
    };
}

Parameter voxelSizeParameter() {
    return {.key = "voxel_size",
            .label = message("Voxel size"),
            .help = message("The side of one voxel."),
            .type = ParameterType::Float,
            .defaultValue = Voxels().voxelSize,
            .range = {1e-7, 1e5},
            .slider = Range{0.01, 0.5},
            .unit = Unit::Metres};
}

std::vector<Preset> untinted(std::vector<Preset> presets) {
    for (Preset& preset : presets) {
        preset.values = [own = preset.values] { return own().with({{"colour", Vec3(1, 1, 1)}}); };
    }
    return presets;
}

SkinOptions skinOptionsOf(const Values& values, const SkinOptions& inherited) {
    if (values.get<std::string>("surface") == surfaceOfInput) {
        return inherited;
    }
    return {chosen<Skin>(values, "surface", skinChoices()), values.get<int>("iterations"),
            values.get<bool>("keep_volume"), values.get<double>("simplify")};
}

Values valuesOf(const SkinOptions& options) {
    return {{"surface", skinChoices()[static_cast<std::size_t>(options.skin)].id},
            {"iterations", options.iterations},
            {"keep_volume", options.keepVolume},
            {"simplify", options.simplify}};
}

Output skinnedOutput(const Voxels& voxels, const VoxelSkin* earlier, Evaluation& evaluation) {
    VoxelSkin skin = skinOf(voxels, earlier, evaluation.context());
    Output output;
    output.parts.reserve(skin.tiles.size() + 1);
    output.parts.push_back({"", std::make_shared<const Voxels>(voxels)});
    for (const SkinTile& tile : skin.tiles) {
        output.parts.push_back({"", tile.mesh});
    }
    const Values& values = evaluation.values();
    if (values.get<std::string>("surface") == "relaxed" && values.get<bool>("show_tension")) {
        output.guides = {tensionGuide(skin)};
    }
    output.statistics = {{"voxels", message("Voxels"), voxels.volume.solidCount()}};
    output.workings = std::move(skin);
    return output;
}

}  // namespace formwright
