#include "model/kinds/curve/parameters.h"

#include "geometry/curves/knot_forms.h"
#include "model/data/list_data.h"
#include "model/kinds/choices.h"
#include "model/kinds/wave_driver.h"

namespace formwright {
namespace {

/// In the order of CurveType.
const std::vector<Choice>& types() {
    static const std::vector<Choice> all{{"bezier", message("Bézier")},
                                         {"b-spline", message("B-spline")},
                                         {"nurbs", message("NURBS")},
                                         {"catmull-rom", message("Catmull-Rom")},
                                         {"beta", message("Beta-spline")}};
    return all;
}

/// In the order of StepMethod.
const std::vector<Choice>& methods() {
    static const std::vector<Choice> all{{"direct", message("Direct")},
                                         {"forward", message("Forward differencing")},
                                         {"subdivision", message("Subdivision")}};
    return all;
}

std::vector<Parameter> typeParameters() {
    return {
        {.key = "type",
         .label = message("Type"),
         .help = message("How the curve follows its control points. Bézier passes through every "
                         "joint and Catmull-Rom through every point; the others pass near them."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("bezier"),
         .choices = types(),
         .resettable = false},
        {.key = "degree",
         .label = message("Degree"),
         .help = message("1 is straight, 2 quadratic and 3 cubic. Each span is shaped by one more "
                         "point than this."),
         .type = ParameterType::Int,
         .defaultValue = 3,
         .range = {1, maxDegree},
         .slider = Range{1, 7},
         .applies = whenChosen("type", {"bezier", "b-spline", "nurbs"})},
        {.key = "closed",
         .label = message("Closed"),
         .help = message("Carries the curve on from its last point to its first."),
         .type = ParameterType::Bool,
         .defaultValue = false,
         .resettable = false},
        {.key = "bias",
         .label = message("Bias"),
         .help = message(
             "Above 1 it pulls each joint back along the control polygon, and below 1 ahead."),
         .type = ParameterType::Float,
         .defaultValue = 1.0,
         .range = {0.01, 100},
         .slider = Range{0.2, 5},
         .applies = whenChosen("type", {"beta"})},
        {.key = "tension",
         .label = message("Tension"),
         .help = message(
             "Draws the curve toward its control polygon. 0 with a bias of 1 is the B-spline."),
         .type = ParameterType::Float,
         .defaultValue = 0.0,
         .range = {0, 1e6},
         .slider = Range{0, 50},
         .applies = whenChosen("type", {"beta"})},
    };
}

std::vector<Parameter> listParameters() {
    return {
        {.key = "points",
         .label = message("Points"),
         .help = message("The whole control polygon, as [[x, y, z], ...]."),
         .type = ParameterType::Data,
         .defaultValue = PointList::make(),
         .dataType = &PointList::type},
        {.key = "joints",
         .label = message("Joints"),
         .help = message(
             "G0, G1, C1 or C2 for each joint from the first point on. Dragging keeps it so."),
         .type = ParameterType::Data,
         .defaultValue = JointList::make(),
         .dataType = &JointList::type,
         .applies = whenChosen("type", {"bezier"})},
        {.key = "weights",
         .label = message("Weights"),
         .help = message("How strongly each point pulls the curve. Empty makes them all 1."),
         .type = ParameterType::Data,
         .defaultValue = NumberList::make(),
         .dataType = &NumberList::type,
         .applies = whenChosen("type", {"nurbs"})},
        {.key = "knots",
         .label = message("Knots"),
         .help = message("Rising numbers: points + degree + 1 of them, or points + 1 for a closed "
                         "curve. Empty spaces them evenly."),
         .type = ParameterType::Data,
         .defaultValue = NumberList::make(),
         .dataType = &NumberList::type,
         .applies = whenChosen("type", {"nurbs"})},
    };
}

std::vector<Parameter> tessellationParameters() {
    return {
        {.key = "tessellation",
         .label = message("Tessellation"),
         .help = message("Uniform gives each span the same number of segments. Adaptive gives it "
                         "as many as the tolerance needs."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("uniform"),
         .choices = {{"uniform", message("Uniform")}, {"adaptive", message("Adaptive")}}},
        {.key = "level",
         .label = message("Level"),
         .help = message("The number of segments to a span."),
         .type = ParameterType::Int,
         .defaultValue = 32,
         .range = {1, 4096},
         .slider = Range{1, 64},
         .applies = whenChosen("tessellation", {"uniform"})},
        {.key = "tolerance",
         .label = message("Tolerance"),
         .help = message("The farthest that the true curve may be from its segments."),
         .type = ParameterType::Float,
         .defaultValue = 0.002,
         .range = {1e-6, 1e3},
         .slider = Range{0.0005, 0.1},
         .unit = Unit::Metres,
         .applies = whenChosen("tessellation", {"adaptive"})},
        {.key = "spacing",
         .label = message("Spacing"),
         .help = message("Even steps of the parameter, which crowd where control points do, or "
                         "even lengths along the curve."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("parameter"),
         .choices = {{"parameter", message("By parameter")},
                     {"arc-length", message("By arc length")}}},
        {.key = "method",
         .label = message("Method"),
         .help = message("How the points are computed. All three give the same curve."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("direct"),
         .choices = methods(),
         .applies = whenChosen("spacing", {"parameter"})},
    };
}

std::vector<Parameter> overlayParameters() {
    const auto overlay = [](const char* key, const Message& label, const Message& help) {
        return Parameter{.key = key,
                         .label = label,
                         .help = help,
                         .type = ParameterType::Bool,
                         .defaultValue = false,
                         .resettable = false,
                         .section = message("Overlays")};
    };
    return {
        overlay("show_polygon", message("Control polygon"),
                message("Draws the lines between the control points, selected or not.")),
        overlay(
            "show_hull", message("Convex hull"),
            message("Draws the hull of each span's control points, which the span never leaves.")),
        overlay("show_comb", message("Curvature comb"),
                message("Draws teeth as long as the curvature is great. A step in their tips is a "
                        "jump in curvature.")),
        {.key = "comb_scale",
         .label = message("Comb scale"),
         .help = message("Lengthens the teeth of the comb."),
         .type = ParameterType::Float,
         .defaultValue = 1.0,
         .range = {0.01, 100},
         .slider = Range{0.1, 4},
         .section = message("Overlays"),
         .applies = [](const Values& values) { return values.get<bool>("show_comb"); }},
    };
}

}  // namespace

std::vector<Parameter> curveParameters() {
    std::vector<Parameter> all;
    for (const auto group : {typeParameters, listParameters, tessellationParameters,
                             overlayParameters, waveParameters}) {
        append(all, group());
    }
    return all;
}

Curve curveOf(const Values& values) {
    return withKnotsOfItsForm({.type = chosen<CurveType>(values, "type", types()),
                               .degree = values.get<int>("degree"),
                               .points = values.data<PointList>("points").items(),
                               .closed = values.get<bool>("closed"),
                               .weights = values.data<NumberList>("weights").items(),
                               .knots = values.data<NumberList>("knots").items(),
                               .joints = values.data<JointList>("joints").items(),
                               .bias = values.get<double>("bias"),
                               .tension = values.get<double>("tension")});
}

CurveSampling samplingOf(const Values& values) {
    const bool adaptive = values.get<std::string>("tessellation") == "adaptive";
    return {.level = values.get<int>("level"),
            .tolerance = adaptive ? std::optional(values.get<double>("tolerance")) : std::nullopt,
            .method = chosen<StepMethod>(values, "method", methods()),
            .byArcLength = values.get<std::string>("spacing") == "arc-length"};
}

Values valuesOf(const Curve& curve) {
    return {{"type", types()[static_cast<int>(curve.type)].id},
            {"degree", curve.degree},
            {"points", PointList::make(curve.points)},
            {"closed", curve.closed},
            {"weights", NumberList::make(curve.weights)},
            {"knots", NumberList::make(curve.knots)},
            {"joints", JointList::make(curve.joints)},
            {"bias", curve.bias},
            {"tension", curve.tension}};
}

}  // namespace formwright
