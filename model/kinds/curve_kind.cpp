#include "model/kinds/curve_kind.h"

#include "geometry/curves/joints.h"
#include "geometry/curves/overlays.h"
#include "model/eval/evaluation.h"
#include "model/kinds/curve/parameters.h"
#include "model/kinds/curve/point_tools.h"
#include "model/kinds/curve/presets.h"
#include "model/kinds/registry.h"
#include "model/kinds/wave_driver.h"

namespace formwright {
namespace {

std::vector<Guide> guidesOf(const Curve& curve, const Spline& spline, const Path& path,
                            const Evaluation& evaluation) {
    const Values& values = evaluation.values();
    std::vector<Guide> guides;
    const auto add = [&guides](Guide::Role role, Polylines lines) {
        guides.push_back({role, std::make_shared<const Polylines>(std::move(lines))});
    };
    if (values.get<bool>("show_hull")) {
        add(Guide::Role::Hull, convexHulls(spline, evaluation.context()));
    }
    if (values.get<bool>("show_polygon")) {
        add(Guide::Role::ControlPolygon, controlPolygon(curve));
    }
    if (values.get<bool>("show_comb")) {
        add(Guide::Role::Comb, curvatureComb(path, values.get<double>("comb_scale")));
    }
    std::erase_if(guides, [](const Guide& guide) { return guide.lines->ends.empty(); });
    return guides;
}

Output evaluateCurve(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    Curve curve = curveOf(values);
    if (curve.size() < 2) {
        return {{}, {}, {message("it needs at least two points")}};
    }
    if (hasWave(values)) {
        curve.points = drivenPoints(PointArray(curve.points), values, evaluation.time()).toVector();
    }
    const auto spline = std::make_shared<const Spline>(splineOf(curve));
    const Path path(*spline);
    const auto lines = std::make_shared<const Polylines>(
        sampleCurve(path, samplingOf(values), evaluation.context()));
    return {.parts = {{"", lines}, {"", spline}},
            .statistics = {{"length", message("Own length, m"), path.length()},
                           {"spans", message("Spans"), std::ssize(path.spans())},
                           {"segments", message("Segments"), std::ssize(lines->points) - 1}},
            .warnings = {},
            .guides = guidesOf(curve, *spline, path, evaluation)};
}

}  // namespace

Kind curveKind() {
    return {
        .id = "curve",
        .label = message("Curve"),
        .help =
            message("A curve to follow, revolve, extrude or sweep, shaped by its control points."),
        .manual = "curves.md",
        .parameters = curveParameters(),
        .presets = curvePresets(),
        .handles = "points",
        .points = curvePointTools(),
        .path = [](const Values& values) { return splineOf(curveOf(values)); },
        .evaluate = evaluateCurve,
    };
}

Object curveObject(const Spline& spline) {
    return curveObject(withDetectedJoints(curveOf(spline)));
}

Object curveObject(const Curve& curve) {
    Object object = makeObject(*findKind("curve"));
    object.parameters = object.parameters.with(valuesOf(curve));
    return object;
}

std::optional<Curve> curveIn(const Object& object) {
    return object.kindId == "curve" ? std::optional(curveOf(object.parameters)) : std::nullopt;
}

}  // namespace formwright
