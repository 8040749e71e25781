#include "model/kinds/wave_driver.h"

#include "geometry/splines/wave.h"
#include "model/kinds/choices.h"

namespace formwright {
namespace {

std::vector<Parameter> shapeParameters() {
    return {
        {.key = "wave_height",
         .label = message("Height"),
         .help = message("How far the wave swings a control point to either side."),
         .type = ParameterType::Float,
         .defaultValue = 0.2,
         .range = {0, 1e6},
         .slider = Range{0, 1},
         .unit = Unit::Metres},
        {.key = "wave_length",
         .label = message("Length"),
         .help = message("From one crest to the next. It should span four control points or more."),
         .type = ParameterType::Float,
         .defaultValue = 1.5,
         .range = {1e-4, 1e6},
         .slider = Range{0.2, 5},
         .unit = Unit::Metres},
        {.key = "wave_period",
         .label = message("Period"),
         .help = message("The seconds after which the movement repeats."),
         .type = ParameterType::Float,
         .defaultValue = 2.0,
         .range = {0.01, 1e4},
         .slider = Range{0.25, 8}},
        {.key = "wave_travel",
         .label = message("Travels along"),
         .help = message("The object's axis that the crests move along."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("x"),
         .choices = axisChoices(),
         .applies = whenChosen("wave", {"travelling"})},
        {.key = "wave_swing",
         .label = message("Swings along"),
         .help = message("The object's axis that the control points move along."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("y"),
         .choices = axisChoices()},
        {.key = "wave_anchored",
         .label = message("Anchored"),
         .help = message("Holds still the side that the wave starts from, or the rim of rings."),
         .type = ParameterType::Bool,
         .defaultValue = true},
    };
}

}  // namespace

std::vector<Parameter> waveParameters() {
    std::vector<Parameter> parameters{
        {.key = "wave",
         .label = message("Wave"),
         .help =
             message("Moves the control points over time, as wind does a flag or a stone a pond."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("none"),
         .choices = {{"none", message("None")},
                     {"travelling", message("Travelling")},
                     {"rings", message("Rings")}},
         .section = message("Motion")}};
    for (Parameter& parameter : shapeParameters()) {
        parameter.section = parameters.front().section;
        if (!parameter.applies) {
            parameter.applies = hasWave;
        }
        parameters.push_back(std::move(parameter));
    }
    return parameters;
}

bool hasWave(const Values& values) {
    return values.get<std::string>("wave") != "none";
}

PointArray drivenPoints(const PointArray& points, const Values& values, double time) {
    if (!hasWave(values)) {
        return points;
    }
    const Wave wave{values.get<std::string>("wave") == "rings",
                    axisOf(values, "wave_travel"),
                    axisOf(values, "wave_swing"),
                    values.get<double>("wave_height"),
                    values.get<double>("wave_length"),
                    values.get<double>("wave_period"),
                    values.get<bool>("wave_anchored")};
    return PointArray(waved(points.toVector(), wave, time));
}

}  // namespace formwright
