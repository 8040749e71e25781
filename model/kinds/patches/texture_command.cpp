#include "model/kinds/patches/texture_command.h"

#include "geometry/formats/stored_uvs.h"
#include "geometry/quilting/picking.h"
#include "model/kinds/patches/net_access.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {
namespace {

Parameter number(const char* key, const Message& label, const Message& help, double value,
                 Range slider) {
    return numberParameter(key, label, help, value, {-1e6, 1e6}, slider);
}

std::vector<Parameter> options() {
    const Message scaleHelp = message("Repeats the texture this many times as often.");
    const Message shiftHelp = message("Slides the texture by this many tiles.");
    return {{.key = "fit",
             .label = message("Fit"),
             .help = message("Lays the texture out afresh before the rest is applied."),
             .type = ParameterType::Choice,
             .defaultValue = std::string("keep"),
             .choices = {{"keep", message("As it is")},
                         {"tile", message("One tile over each quilt")},
                         {"metres", message("One tile to the metre")}}},
            number("rotate", message("Rotate"), message("Turns the texture by this many degrees."),
                   0, {-180, 180}),
            number("scale_u", message("Scale U"), scaleHelp, 1, {0.1, 8}),
            number("scale_v", message("Scale V"), scaleHelp, 1, {0.1, 8}),
            number("shift_u", message("Shift U"), shiftHelp, 0, {-1, 1}),
            number("shift_v", message("Shift V"), shiftHelp, 0, {-1, 1})};
}

UvOptions layoutOf(const Values& options) {
    const auto& fit = options.get<std::string>("fit");
    return {.source = fit == "keep" ? UvSource::Stored : UvSource::ArcLength,
            .fit = fit == "tile" ? UvFit::Tile : UvFit::None,
            .rotation = options.get<double>("rotate"),
            .scale = {options.get<double>("scale_u"), options.get<double>("scale_v")},
            .shift = {options.get<double>("shift_u"), options.get<double>("shift_v")}};
}

PointEdit placeTexture(const Values& values, PointIndices points, const Values& options) {
    if (values.get<std::string>("uv_source") != "stored") {
        throw InvalidEdit(
            message("the object does not use its stored texture coordinates; choose them as its "
                    "source first"));
    }
    const ControlNet& net = netOf(values);
    const std::vector<int> numbers = pickedQuilts(net, ownPoints(net, points));
    std::vector<Quilt> quilts = net.quilts();
    std::vector<Quilt> picked;
    picked.reserve(numbers.size());
    for (const int number : numbers) {
        picked.push_back(quilts[number]);
    }
    const ControlNet textured =
        withStoredUvs({net.points(), std::move(picked)}, layoutOf(options), Context());
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        quilts[numbers[index]] = textured.quilts()[index];
    }
    return {valuesOf({net.points(), std::move(quilts), net.materials()})};
}

}  // namespace

PointCommand textureCommand() {
    return {.id = "place-texture",
            .label = message("Place Te&xture…"),
            .keys = "T",
            .options = options(),
            .needsPoints = false,
            .keepsIndices = true,
            .run = placeTexture};
}

}  // namespace formwright
