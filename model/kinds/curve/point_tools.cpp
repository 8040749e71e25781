#include "model/kinds/curve/point_tools.h"

#include <algorithm>
#include <set>

#include "geometry/curves/curve_edits.h"
#include "geometry/curves/joints.h"
#include "model/data/list_data.h"
#include "model/kinds/curve/parameters.h"
#include "model/kinds/wave_driver.h"

namespace formwright {
namespace {

using Indices = std::vector<std::uint32_t>;

/// A cubic chain shows only its handles, as in a drawing program. Others show their polygon.
Handles handlesOf(const Values& values, double time) {
    const Curve curve = curveOf(values);
    const bool handlesOnly = curve.type == CurveType::Bezier && curve.degree == 3;
    std::vector<Edge> edges;
    for (int point = 0; point + (curve.closed ? 0 : 1) < curve.size(); ++point) {
        const auto [low, high] =
            std::minmax<std::uint32_t>({static_cast<std::uint32_t>(point),
                                        static_cast<std::uint32_t>((point + 1) % curve.size())});
        if (!handlesOnly || point % 3 != 1) {
            edges.push_back({low, high});
        }
    }
    std::ranges::sort(edges);
    return {drivenPoints(PointArray(curve.points), values, time),
            std::make_shared<const std::vector<Edge>>(std::move(edges))};
}

std::vector<int> jointsAt(const Curve& curve, PointIndices points) {
    std::set<int> joints;
    for (const std::uint32_t point : points) {
        if (const auto joint = jointOfPoint(curve, static_cast<int>(point))) {
            joints.insert(*joint);
        }
    }
    return {joints.begin(), joints.end()};
}

Values withJoints(const Values& values, PointIndices points, Continuity continuity) {
    const Curve curve = curveOf(values);
    const std::vector<int> joints = jointsAt(curve, points);
    if (joints.empty()) {
        throw InvalidEdit(message("select a point where two spans of a Bézier curve meet"));
    }
    return valuesOf(withContinuity(curve, joints, continuity));
}

std::vector<Choice> continuities() {
    return {{"G0", message("G0: corner")},
            {"G1", message("G1: smooth")},
            {"C1", message("C1: even speed")},
            {"C2", message("C2: even curvature")}};
}

PointProperty jointProperty() {
    const auto get = [](const Values& values, PointIndices points) -> std::optional<Value> {
        const Curve curve = curveOf(values);
        const std::vector<int> joints = jointsAt(curve, points);
        if (joints.empty()) {
            return std::nullopt;
        }
        return std::string(continuityNames[static_cast<int>(curve.joint(joints.front()))]);
    };
    const auto set = [](const Values& values, PointIndices points, const Value& value) {
        const auto* name = std::ranges::find(continuityNames, std::get<std::string>(value));
        return withJoints(values, points, static_cast<Continuity>(name - continuityNames.begin()));
    };
    return {{.key = "joint",
             .label = message("Joint"),
             .help = message("What dragging keeps equal on both sides: the position, the direction "
                             "too, the velocity, or the acceleration as well."),
             .type = ParameterType::Choice,
             .defaultValue = std::string("G0"),
             .choices = continuities()},
            get,
            set};
}

PointProperty weightProperty() {
    const auto get = [](const Values& values, PointIndices points) -> std::optional<Value> {
        const Curve curve = curveOf(values);
        if (curve.type != CurveType::Nurbs || points.empty()) {
            return std::nullopt;
        }
        return points.front() < curve.weights.size() ? curve.weights[points.front()] : 1.0;
    };
    const auto set = [](const Values& values, PointIndices points, const Value& value) {
        Curve curve = curveOf(values);
        curve.weights.resize(curve.points.size(), 1);
        for (const std::uint32_t point : points) {
            curve.weights[point] = std::get<double>(value);
        }
        return valuesOf(curve);
    };
    return {{.key = "weight",
             .label = message("Weight"),
             .help = message("How strongly the point pulls the curve toward it."),
             .type = ParameterType::Float,
             .defaultValue = 1.0,
             .range = {leastWeight, 1 / leastWeight},
             .slider = Range{0.05, 5}},
            get,
            set};
}

/// The span whose middle is nearest to the middle of the selected points gets a point there.
PointEdit insertNear(const Values& values, PointIndices points, const Values& /*options*/) {
    const Curve curve = curveOf(values);
    Box bounds;
    for (const std::uint32_t point : points) {
        bounds.extend(curve.points[point]);
    }
    const std::vector<Span> spans = spansOf(splineOf(curve));
    const auto nearest = std::ranges::min_element(
        spans, {}, [&](const Span& span) { return (span.at(0.5) - bounds.center()).norm(); });
    const CurveEdit edit =
        withPointInserted(curve, {static_cast<int>(nearest - spans.begin()), 0.5});
    return {valuesOf(edit.curve), Indices{static_cast<std::uint32_t>(edit.point)}};
}

PointEdit remove(const Values& values, PointIndices points, const Values& /*options*/) {
    const Curve curve = withoutPoints(curveOf(values), points);
    if (curve.points.empty()) {
        throw InvalidEdit(
            message("that would leave nothing; deselect the points to delete the whole curve"));
    }
    // With the new end selected, the pen carries on from there.
    const bool wasEnd = !curve.closed && points.back() >= curve.points.size();
    return {valuesOf(curve),
            wasEnd ? Indices{static_cast<std::uint32_t>(curve.size() - 1)} : Indices()};
}

PointCommand wholeCurveCommand(const char* id, const Message& label,
                               const std::function<Curve(const Curve&)>& change) {
    return {
        .id = id,
        .label = label,
        .section = 2,
        .needsPoints = false,
        .run = [change](const Values& values, PointIndices /*points*/, const Values& /*options*/) {
            return PointEdit{valuesOf(change(curveOf(values))), Indices()};
        }};
}

std::vector<PointCommand> commands() {
    std::vector<PointCommand> all{
        {.id = "insert", .label = message("&Insert a Point"), .run = insertNear},
        {.id = "delete", .label = message("&Delete Points"), .run = remove}};
    const std::vector<Choice> choices = continuities();
    for (std::size_t index = 0; index < choices.size(); ++index) {
        all.push_back(
            {.id = choices[index].id,
             .label = choices[index].label,
             .submenu = message("&Joint"),
             .section = 1,
             .keepsIndices = true,
             .run = [index](const Values& values, PointIndices points, const Values& /*options*/) {
                 return PointEdit{withJoints(values, points, static_cast<Continuity>(index))};
             }});
    }
    all.push_back(wholeCurveCommand("close", message("&Close or Open"), [](const Curve& curve) {
        return curve.closed ? openedUp(curve) : closedUp(curve);
    }));
    all.push_back(wholeCurveCommand("reverse", message("&Reverse"), reversed));
    all.push_back(wholeCurveCommand("to-bezier", message("Convert to &Bézier"),
                                    [](const Curve& curve) { return asBezier(curve); }));
    return all;
}

}  // namespace

PointTools curvePointTools() {
    return {.menu = message("C&urve"),
            .commands = commands(),
            .properties = {jointProperty(), weightProperty()},
            .drag =
                [](const Values& values, const PointDrag& drag) {
                    return Values{
                        {"points",
                         PointList::make(withPointsDragged(curveOf(values), drag.moves).points)}};
                },
            .show = handlesOf,
            .isDriven = hasWave};
}

}  // namespace formwright
