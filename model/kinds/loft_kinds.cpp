// Surfaces that are made from curves, and follow them.

#include "geometry/core/caps.h"
#include "geometry/curves/lofting.h"
#include "geometry/curves/sweep.h"
#include "model/kinds/choices.h"
#include "model/kinds/patches/surface.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {
namespace {

Spline curveAt(const Evaluation& evaluation, std::string_view slot) {
    const Input& input = evaluation.inputs(slot).front();
    return transformed(*input.output->find<Spline>(), input.toLocal);
}

LooseQuilt flipped(const LooseQuilt& quilt) {
    std::vector<Blend> columns;
    for (int column = quilt.columns() - 1; column >= 0; --column) {
        columns.push_back({{column, 1}});
    }
    return blendLines(quilt, Direction::U, columns);
}

enum class Ends { Open, Capped };

Output loftOutput(const LooseQuilt& quilt, Ends ends, Evaluation& evaluation) {
    const bool flip = evaluation.values().get<bool>("flip");
    Output output = surfaceOutput(
        std::make_shared<const ControlNet>(ControlNet::weld({flip ? flipped(quilt) : quilt})),
        evaluation);
    if (ends == Ends::Capped) {
        const std::vector<const Mesh*> meshes = output.all<Mesh>();
        if (Mesh caps = capHoles(meshes, evaluation.context()); !caps.triangles.empty()) {
            output.statistics.push_back(
                {"cap_triangles", message("In the caps"), std::ssize(caps.triangles)});
            output.parts.push_back({"", std::make_shared<const Mesh>(std::move(caps))});
        }
    }
    return output;
}

Ends endsFor(const Spline& profile, const Values& values) {
    return values.get<bool>("caps") && Path(profile).isClosed() ? Ends::Capped : Ends::Open;
}

Output evaluateRevolve(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const RevolveOptions options{axisOf(values, "axis"), values.get<double>("angle")};
    return loftOutput(revolve(curveAt(evaluation, "profile"), options), Ends::Open, evaluation);
}

Output evaluateExtrude(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const Spline profile = curveAt(evaluation, "profile");
    const Vec3 direction = values.get<std::string>("direction") == "normal"
                               ? planeNormal(profile)
                               : Vec3::Unit(axisOf(values, "direction"));
    const ExtrudeOptions options{values.get<double>("length") * direction,
                                 values.get<double>("end_scale")};
    return loftOutput(extrude(profile, options), endsFor(profile, values), evaluation);
}

Output evaluateSweep(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const Spline profile = evaluation.inputs("profile").empty()
                               ? circleSpline(values.get<double>("radius"))
                               : flattenedProfile(curveAt(evaluation, "profile"));
    const SweepOptions options{values.get<double>("turn"), values.get<double>("twist"),
                               values.get<double>("end_scale")};
    return loftOutput(
        sweep(Path(curveAt(evaluation, "path")), profile, options, evaluation.context()),
        endsFor(profile, values), evaluation);
}

/// A kind's own parameters, and those that all three have.
std::vector<Parameter> withCommon(std::vector<Parameter> parameters) {
    parameters.push_back({.key = "flip",
                          .label = message("Flip"),
                          .help = message("Makes the other side the front."),
                          .type = ParameterType::Bool,
                          .defaultValue = false,
                          .resettable = false});
    append(parameters, surfaceParameters());
    return parameters;
}

Parameter endScaleParameter() {
    return {.key = "end_scale",
            .label = message("End scale"),
            .help = message("The profile's size at the far end. 0 comes to a point."),
            .type = ParameterType::Float,
            .defaultValue = 1.0,
            .range = {0, 100},
            .slider = Range{0, 3}};
}

Parameter capsParameter() {
    return {.key = "caps",
            .label = message("Caps"),
            .help = message("Closes the ends with flat faces, if the profile is closed."),
            .type = ParameterType::Bool,
            .defaultValue = true,
            .resettable = false};
}

}  // namespace

Kind revolveKind() {
    return {
        .id = "revolve",
        .label = message("Revolve"),
        .help = message("Turns a curve about an axis of its own space, as a lathe does."),
        .manual = "curves.md#surfaces-from-curves",
        .parameters = withCommon(
            {{.key = "axis",
              .label = message("Axis"),
              .help = message("The axis that it turns about, through the curve's origin."),
              .type = ParameterType::Choice,
              .defaultValue = std::string("y"),
              .choices = axisChoices()},
             {.key = "angle",
              .label = message("Angle"),
              .help = message("How far it turns."),
              .type = ParameterType::Float,
              .defaultValue = 360.0,
              .range = {0.01, 360},
              .slider = Range{1, 360},
              .unit = Unit::Degrees}}),
        .inputs = {{"profile", message("Profile"), message("The curve to turn."),
                    PayloadType::Curve}},
        .presets = {plainPreset("revolve", message("Revolve"))},
        .worksOnInput = true,
        .evaluate = evaluateRevolve,
    };
}

Kind extrudeKind() {
    std::vector<Choice> directions = axisChoices();
    directions.insert(directions.begin(), {"normal", message("Out of its plane")});
    return {
        .id = "extrude",
        .label = message("Extrude"),
        .help = message("Pushes a curve along a straight line."),
        .manual = "curves.md#surfaces-from-curves",
        .parameters = withCommon(
            {{.key = "length",
              .label = message("Length"),
              .help = message("How far it is pushed. A negative length goes the other way."),
              .type = ParameterType::Float,
              .defaultValue = 1.0,
              .range = {-1e6, 1e6},
              .slider = Range{-5, 5},
              .unit = Unit::Metres},
             {.key = "direction",
              .label = message("Direction"),
              .help =
                  message("Square to the plane that the curve lies in, or along one of its axes."),
              .type = ParameterType::Choice,
              .defaultValue = std::string("normal"),
              .choices = directions},
             endScaleParameter(),
             capsParameter()}),
        .inputs = {{"profile", message("Profile"), message("The curve to push."),
                    PayloadType::Curve}},
        .presets = {plainPreset("extrude", message("Extrude"))},
        .worksOnInput = true,
        .evaluate = evaluateExtrude,
    };
}

Kind sweepKind() {
    return {
        .id = "sweep",
        .label = message("Sweep"),
        .help = message("Carries a circle, or a second curve, along a curve."),
        .manual = "curves.md#surfaces-from-curves",
        .parameters = withCommon(
            {{.key = "radius",
              .label = message("Radius"),
              .help = message("Of the circle that serves when there is no profile."),
              .type = ParameterType::Float,
              .defaultValue = 0.12,
              .range = {1e-4, 1e6},
              .slider = Range{0.01, 1},
              .unit = Unit::Metres},
             {.key = "turn",
              .label = message("Turn"),
              .help = message("Turns the profile about the path."),
              .type = ParameterType::Float,
              .defaultValue = 0.0,
              .range = {-360, 360},
              .slider = Range{-180, 180},
              .unit = Unit::Degrees},
             {.key = "twist",
              .label = message("Twist"),
              .help = message("How much further the profile has turned by the end of the path."),
              .type = ParameterType::Float,
              .defaultValue = 0.0,
              .range = {-14400, 14400},
              .slider = Range{-720, 720},
              .unit = Unit::Degrees},
             endScaleParameter(),
             capsParameter()}),
        .inputs =
            {{"path", message("Path"), message("The curve to travel along."), PayloadType::Curve},
             {"profile", message("Profile"),
              message("The cross-section. It may lie anywhere: its middle is put on the path."),
              PayloadType::Curve, true}},
        .presets = {plainPreset("sweep", message("Sweep"), {{"level", 8}})},
        .worksOnInput = true,
        .evaluate = evaluateSweep,
    };
}

}  // namespace formwright
