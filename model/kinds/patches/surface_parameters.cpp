#include "model/kinds/patches/surface_parameters.h"

#include "model/kinds/choices.h"
#include "model/kinds/patches/surface.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {
namespace {

template <typename Meaning>
Meaning meaningOf(const Values& values, const char* key,
                  const std::map<std::string, Meaning>& meanings) {
    return meanings.at(values.get<std::string>(key));
}

std::vector<Parameter> densityParameters() {
    return {
        {.key = "tessellation",
         .label = message("Tessellation"),
         .help = message("How patches become triangles. Uniform cuts each into an even grid, and "
                         "adaptive spends triangles only where the surface bends."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("uniform"),
         .choices = {{"uniform", message("Uniform")}, {"adaptive", message("Adaptive")}}},
        {.key = "level",
         .label = message("Level"),
         .help = message("The number of segments along each side of a patch or a span."),
         .type = ParameterType::Int,
         .defaultValue = 16,
         .range = {1, 512},
         .slider = Range{1, 64},
         .applies = whenChosen("tessellation", {"uniform"})},
        {.key = "tolerance",
         .label = message("Tolerance"),
         .help = message("The farthest that any point of the surface may be from the triangles."),
         .type = ParameterType::Float,
         .defaultValue = 0.005,
         .range = {1e-5, 1000},
         .slider = Range{0.0005, 0.1},
         .unit = Unit::Metres,
         .applies = isAdaptive},
        {.key = "view_detail",
         .label = message("Follow the view"),
         .help = message("Draws distant patches more coarsely, and all of them if frames come too "
                         "slowly. Export always holds the tolerance."),
         .type = ParameterType::Bool,
         .defaultValue = true,
         .applies = isAdaptive}};
}

std::vector<Parameter> samplingParameters() {
    return {
        {.key = "method",
         .label = message("Method"),
         .help = message("How the points are computed. All three give the same surface."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("direct"),
         .choices = {{"direct", message("Direct")},
                     {"forward", message("Forward differencing")},
                     {"subdivision", message("Subdivision")}}},
        {.key = "normals",
         .label = message("Normals"),
         .help = message("Exact normals follow the surface. Stored ones came with a file, and are "
                         "used wherever they still face the right way."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("exact"),
         .choices = {{"exact", message("Exact")}, {"stored", message("Stored")}},
         .applies = whenChosen("displacement", {"none"})}};
}

std::vector<Parameter> uvSourceParameters() {
    return {
        {.key = "uv_source",
         .label = message("Source"),
         .help = message("Stored UVs came with a file; a quilt without any gets them by parameter, "
                         "an equal share for each patch. Arc length spreads them evenly."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("stored"),
         .choices = {{"stored", message("Stored")},
                     {"parameter", message("Parameter")},
                     {"arc-length", message("Arc length")}}},
        {.key = "uv_fit",
         .label = message("Fit"),
         .help = message("Stretches one tile of the texture over each quilt, or over each metre."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("none"),
         .choices = {{"none", message("None")},
                     {"tile", message("One tile")},
                     {"metres", message("True size")}}},
        {.key = "uv_steady",
         .label = message("Keep steady"),
         .help = message("Which quilts get more triangles wherever a texture would warp, even if "
                         "they are flat there."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("stored"),
         .choices = {{"none", message("None")},
                     {"stored", message("With stored UVs")},
                     {"all", message("All")}},
         .applies = isAdaptive}};
}

std::vector<Parameter> uvPlacementParameters() {
    const auto scale = [](const char* key, const Message& label) {
        return Parameter{.key = key,
                         .label = label,
                         .help = message("How many times as often the texture repeats. A negative "
                                         "number flips it."),
                         .type = ParameterType::Float,
                         .defaultValue = 1.0,
                         .range = {-1e4, 1e4},
                         .slider = Range{-8, 8}};
    };
    const auto shift = [](const char* key, const Message& label) {
        return Parameter{.key = key,
                         .label = label,
                         .help = message("What is added to the coordinate, in tiles."),
                         .type = ParameterType::Float,
                         .defaultValue = 0.0,
                         .range = {-1e4, 1e4},
                         .slider = Range{-1, 1}};
    };
    return {scale("uv_scale_u", message("Scale U")),
            scale("uv_scale_v", message("Scale V")),
            shift("uv_shift_u", message("Shift U")),
            shift("uv_shift_v", message("Shift V")),
            {.key = "uv_rotate",
             .label = message("Rotate"),
             .help = message("Turns the coordinates about their origin, before scale and shift."),
             .type = ParameterType::Float,
             .defaultValue = 0.0,
             .range = {-360, 360},
             .slider = Range{-180, 180},
             .unit = Unit::Degrees}};
}

std::vector<Parameter> displacementParameters() {
    return {
        {.key = "displacement",
         .label = message("Source"),
         .help = message("Moves the surface along its normals, by noise or by a height image."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("none"),
         .choices = {{"none", message("None")},
                     {"noise", message("Noise")},
                     {"image", message("Image")}}},
        {.key = "displacement_image",
         .label = message("Image"),
         .help =
             message("A grey image that is read at the UVs. Black is flat and white is highest."),
         .type = ParameterType::Image,
         .defaultValue = std::string(),
         .applies = whenChosen("displacement", {"image"})},
        {.key = "displacement_amount",
         .label = message("Amount"),
         .help =
             message("The height of white, or the most that noise moves the surface either way."),
         .type = ParameterType::Float,
         .defaultValue = 0.1,
         .range = {-1000, 1000},
         .slider = Range{-0.5, 0.5},
         .unit = Unit::Metres,
         .applies = std::not_fn(whenChosen("displacement", {"none"}))},
        {.key = "displacement_scale",
         .label = message("Scale"),
         .help = message("The metres from one hill of noise to the next, or the size of the image "
                         "in tiles."),
         .type = ParameterType::Float,
         .defaultValue = 1.0,
         .range = {1e-3, 1e4},
         .slider = Range{0.1, 4},
         .applies = std::not_fn(whenChosen("displacement", {"none"}))},
        {.key = "displacement_octaves",
         .label = message("Octaves"),
         .help = message("Layers of noise, each twice as fine and half as high as the one before."),
         .type = ParameterType::Int,
         .defaultValue = 2,
         .range = {1, 8},
         .slider = Range{1, 8},
         .applies = whenChosen("displacement", {"noise"})},
        {.key = "displacement_seed",
         .label = message("Seed"),
         .help = message("Each number gives other noise."),
         .type = ParameterType::Int,
         .defaultValue = 1,
         .range = {0, 1'000'000'000},
         .applies = whenChosen("displacement", {"noise"})}};
}

}  // namespace

std::vector<Parameter> surfaceParameters() {
    std::vector<Parameter> all = densityParameters();
    append(all, samplingParameters());
    append(all, inSection(message("Texture coordinates"), uvSourceParameters()));
    append(all, inSection(message("Texture coordinates"), uvPlacementParameters()));
    append(all, inSection(message("Displacement"), displacementParameters()));
    return all;
}

bool isAdaptive(const Values& values) {
    return values.get<std::string>("tessellation") == "adaptive";
}

StepMethod stepMethodOf(const Values& values) {
    using enum StepMethod;
    return meaningOf<StepMethod>(
        values, "method", {{"direct", Direct}, {"forward", Forward}, {"subdivision", Subdivision}});
}

TextureWatch textureWatchOf(const Values& values) {
    using enum TextureWatch;
    return meaningOf<TextureWatch>(values, "uv_steady",
                                   {{"none", None}, {"stored", Stored}, {"all", All}});
}

UvOptions uvOptionsOf(const Values& values) {
    return {
        meaningOf<UvSource>(values, "uv_source",
                            {{"stored", UvSource::Stored},
                             {"parameter", UvSource::Parameter},
                             {"arc-length", UvSource::ArcLength}}),
        meaningOf<UvFit>(values, "uv_fit",
                         {{"none", UvFit::None}, {"tile", UvFit::Tile}, {"metres", UvFit::Metres}}),
        values.get<double>("uv_rotate"),
        {values.get<double>("uv_scale_u"), values.get<double>("uv_scale_v")},
        {values.get<double>("uv_shift_u"), values.get<double>("uv_shift_v")}};
}

}  // namespace formwright
