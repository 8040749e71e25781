#include "model/kinds/nature/ocean_parameters.h"

#include "model/kinds/choices.h"
#include "model/kinds/nature/sun.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {

namespace {

using namespace std::string_literals;

std::vector<Parameter> mainParameters() {
    return {choiceParameter("method", message("Method"), message("How the waves are made."),
                            {{"spectrum", message("Spectrum")}, {"lattice", message("Lattice")}}),
            metresParameter("size", message("Size"),
                            message("The side of the square, which is centred on the origin."), 120,
                            {0.01, 1e5}, {10, 500}),
            wholeParameter("resolution", message("Resolution"), message("Cells along a side."), 256,
                           {4, 2048}, Range{32, 512}),
            metresParameter("wave_height", message("Wave height"),
                            message("The significant height: four standard deviations, or about "
                                    "the mean of the highest third."),
                            1.6, {0, 1000}, {0, 8}),
            numberParameter("choppiness", message("Choppiness"),
                            message("Sharpens the crests. At 0 the water moves only up and down."),
                            1, {0, 10}, {0, 2.5}),
            numberParameter("loop", message("Loop"),
                            message("The seconds after which it repeats. At 0 it never does."), 0,
                            {0, 1e6}, {0, 60}),
            {"displace", message("Displace"),
             message("Without it the sea is a flat plane, and the waves are in its normals alone."),
             ParameterType::Bool, true},
            seedParameter(message("Another number gives other waves."))};
}

std::vector<Parameter> windParameters() {
    return {numberParameter("wind_speed", message("Speed"),
                            message("In metres a second. A stronger wind makes longer waves."), 6.5,
                            {0.01, 100}, {1, 20}),
            numberParameter("wind_direction", message("Direction"),
                            message("Where it blows to, from -Z toward +X."), 130, {-1e6, 1e6},
                            {-180, 180}, Unit::Degrees),
            shareParameter("alignment", message("Alignment"),
                           message("At 0 the waves run every way, and at 1 with the wind."), 0.55),
            metresParameter("depth", message("Depth"),
                            message("Shallow water slows the long waves. 0 is deep water."), 0,
                            {0, 1e4}, {0, 40}),
            shareParameter("foam", message("Foam"), message("How many crests are white."), 0.35)};
}

std::vector<Parameter> latticeParameters() {
    const Message drift = message("How fast the waves travel along this axis, in metres a second.");
    return {
        metresParameter("wave_length", message("Wave length"),
                        message("About how far apart the crests of the coarse layer are."), 12,
                        {1e-3, 1e5}, {2, 60}),
        wholeParameter("multiplicity", message("Multiplicity"),
                       message("The longest run of one value along X. Long runs make long crests."),
                       4, {1, 64}, Range{1, 12}),
        numberParameter("perturbation", message("Perturbation"),
                        message("The height of the fine layer, as a share of the coarse one's."),
                        0.3, {0, 10}, {0, 1}),
        numberParameter("layer_ratio", message("Layer ratio"),
                        message("How many times finer the second layer is."), 3.3, {1, 64}, {1, 8}),
        choiceParameter(
            "interpolation", message("Interpolation"),
            message("How the values are blended into a surface."),
            {{"bspline", message("B-spline")}, {"exponential", message("Exponential")}}),
        numberParameter("drift_x", message("Drift X"), drift, 0.4, {-1000, 1000}, {-6, 6}),
        numberParameter("drift_y", message("Drift Y"),
                        message("The same across the crests, which is along Z in the scene."), 2,
                        {-1000, 1000}, {-6, 6}),
        numberParameter("change", message("Change"),
                        message("How often in a second the waves take a new shape."), 0.5, {0, 100},
                        {0, 2})};
}

std::vector<Parameter> lookParameters() {
    std::vector<Parameter> all{
        colourParameter("water_colour", message("Water colour"),
                        message("What the water itself gives back of the light."),
                        {0.05, 0.27, 0.36}),
        {"horizon", message("Horizon"),
         message("Repeats the tile as far as the eye sees, under a sky. That is not exported."),
         ParameterType::Bool, true}};
    append(all, sunParameters(-22, 24));
    return all;
}

}  // namespace

std::vector<Parameter> oceanParameters() {
    std::vector<Parameter> all = mainParameters();
    append(all, inSection(message("Wind"), windParameters(), whenChosen("method", {"spectrum"})));
    append(all,
           inSection(message("Lattice"), latticeParameters(), whenChosen("method", {"lattice"})));
    append(all, inSection(message("Water and sun"), lookParameters()));
    return all;
}

std::vector<Preset> oceanPresets() {
    return {untintedPreset("open-sea", message("Open Sea"), {}),
            untintedPreset("storm", message("Storm"),
                           {{"size", 240.0},
                            {"wave_height", 6.5},
                            {"wind_speed", 10.5},
                            {"choppiness", 1.25},
                            {"foam", 0.65},
                            {"water_colour", Vec3(0.1, 0.24, 0.27)},
                            {"sun_colour", Vec3(0.6, 0.62, 0.62)},
                            {"sun_bearing", 30.0}}),
            untintedPreset("sunset", message("Calm at Sunset"),
                           {{"size", 60.0},
                            {"wave_height", 0.3},
                            {"wind_speed", 4.0},
                            {"foam", 0.0},
                            {"sun_bearing", -30.0},
                            {"sun_height", 4.0}}),
            untintedPreset("lattice", message("Lattice Waves"),
                           {{"method", "lattice"s}, {"wave_height", 1.1}, {"choppiness", 0.8}})};
}

}  // namespace formwright
