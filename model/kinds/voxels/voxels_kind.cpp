#include "model/kinds/voxels/voxels_kind.h"

#include "geometry/sculpting/volume_presets.h"
#include "model/data/palette_data.h"
#include "model/data/volume_data.h"
#include "model/kinds/choices.h"
#include "model/kinds/registry.h"
#include "model/kinds/voxels/skin_stage.h"

namespace formwright {
namespace {

constexpr double ballRadius = 5;
constexpr int terrainSide = 128;

Voxels voxelsOf(const Values& values) {
    return {values.data<VolumeData>("volume").volume(), values.get<double>("voxel_size"),
            values.data<PaletteData>("palette").palette(), skinOptionsOf(values)};
}

Output evaluateVoxels(Evaluation& evaluation) {
    return skinnedOutput(voxelsOf(evaluation.values()), evaluation.lastWorkings<VoxelSkin>(),
                         evaluation);
}

std::vector<Parameter> parameters() {
    std::vector<Parameter> all{
        {.key = "volume",
         .label = message("Volume"),
         .help = message("The voxels. A script can give a list of [x, y, z, material]."),
         .type = ParameterType::Data,
         .defaultValue = VolumeData::make(),
         .dataType = &VolumeData::type},
        voxelSizeParameter()};
    append(all, skinParameters("blocks"));
    all.push_back({.key = "palette",
                   .label = message("Palette"),
                   .help = message("The colour, stiffness and images of each material. A script "
                                   "can give {\"materials\": [\"#80c0ff\", ...]}."),
                   .type = ParameterType::Data,
                   .defaultValue = PaletteData::make(),
                   .dataType = &PaletteData::type});
    return all;
}

std::vector<Preset> presets() {
    const auto of = [](const std::string& surface, const std::function<Volume()>& make) {
        return [=] { return Values{{"surface", surface}, {"volume", VolumeData::make(make())}}; };
    };
    return {
        {"ball", message("Ball"), of("relaxed", [] { return ballVolume(ballRadius); })},
        {"rock", message("Rock"), of("contoured", rockVolume)},
        {"terrain", message("Terrain"), of("relaxed", [] { return terrainVolume(terrainSide); })},
        {"column", message("Pillar"), of("relaxed", columnVolume)}};
}

}  // namespace

Kind voxelsKind() {
    return {
        .id = "voxels",
        .label = message("Voxels"),
        .help = message("A volume to paint and sculpt, shown as blocks or as a smooth surface."),
        .manual = "sculpting.md",
        .parameters = parameters(),
        .presets = untinted(presets()),
        .evaluate = evaluateVoxels,
    };
}

Object voxelsObject(const Voxels& voxels) {
    Object object = makeObject(*findKind("voxels"));
    object.parameters = object.parameters.with(valuesOf(voxels.skin));
    object.properties.set("colour", Vec3(1, 1, 1));
    object.parameters.set("voxel_size", voxels.voxelSize);
    requireValid(*object.describe("voxel_size"), voxels.voxelSize);
    return withPalette(withVolume(std::move(object), voxels.volume), *voxels.palette);
}

std::optional<Voxels> voxelsIn(const Object& object) {
    const Parameter* volume = object.describe("volume");
    return volume && volume->dataType == &VolumeData::type
               ? std::optional(voxelsOf(object.parameters))
               : std::nullopt;
}

Object withVolume(Object object, const Volume& volume) {
    object.parameters.set("volume", VolumeData::make(volume));
    return object;
}

Object withPalette(Object object, const Palette& palette) {
    object.parameters.set("palette", PaletteData::make(palette));
    return object;
}

}  // namespace formwright
