#include "model/kinds/patches/properties.h"

#include <algorithm>

#include "geometry/quilting/smoothing.h"
#include "model/kinds/patches/net_access.h"

namespace formwright {
namespace {

using Getter = std::optional<Value> (*)(const ControlNet&, const NetIndex&, Picked);
using Setter = ControlNet (*)(const ControlNet&, Picked, const Value&);

/// It is hidden while only the points of detail layers are selected.
PointProperty property(Parameter parameter, Getter get, Setter set) {
    const auto read = [get](const Values& values, PointIndices points) -> std::optional<Value> {
        const ControlNet& net = netOf(values);
        const Picked picked = ownPoints(net, points);
        if (net.quilts().empty() || (picked.empty() && !points.empty())) {
            return std::nullopt;
        }
        return get(net, *indexOf(net), picked);
    };
    const auto write = [set](const Values& values, PointIndices points, const Value& value) {
        const ControlNet& net = netOf(values);
        const Picked picked = ownPoints(net, points);
        return picked.empty() && !points.empty() ? Values() : valuesOf(set(net, picked, value));
    };
    return {std::move(parameter), read, write};
}

std::optional<Value> seamOf(const ControlNet& net, const NetIndex& index, Picked picked) {
    const SeamChoice choice = index.seams.chosenBy(picked);
    if (choice.empty()) {
        return std::nullopt;
    }
    return std::string(continuityNames[static_cast<int>(continuityOf(net, index.seams, choice))]);
}

ControlNet setSeam(const ControlNet& net, Picked picked, const Value& value) {
    const auto name = std::ranges::find(continuityNames, std::get<std::string>(value));
    return withContinuity(net, picked, static_cast<Continuity>(name - continuityNames.begin()));
}

/// Shown for one smooth seam at a time, since seams that cross have no sides in common.
std::optional<Value> ratioOf(const ControlNet& net, const NetIndex& index, Picked picked) {
    const SeamGraph& graph = index.seams;
    const std::vector<int> seams =
        picked.empty() ? std::vector<int>() : graph.chosenBy(picked).seams;
    if (seams.empty() || graph.runOf(seams[0]) < 0 || std::ranges::any_of(seams, [&](int seam) {
            return graph.runOf(seam) != graph.runOf(seams[0]);
        })) {
        return std::nullopt;
    }
    return tangentRatioOf(net, graph, seams[0]);
}

ControlNet setRatio(const ControlNet& net, Picked picked, const Value& value) {
    return withTangentRatio(net, picked, std::get<double>(value));
}

std::optional<Value> weightOf(const ControlNet& net, const NetIndex& index, Picked picked) {
    if (picked.empty() || index.uses[picked[0]].empty()) {
        return std::nullopt;
    }
    const PointUse use = index.uses[picked[0]][0];
    const std::vector<double>& weights = net.quilts()[use.quilt].traits.weights;
    return weights.empty() ? 1.0 : weights[use.slot];
}

ControlNet setWeight(const ControlNet& net, Picked picked, const Value& value) {
    return withWeight(net, picked, std::get<double>(value));
}

/// Empty if the quilts have different ones.
std::optional<Value> shaderOf(const ControlNet& net, const NetIndex& index, Picked picked) {
    const std::vector<int> quilts = pickedQuilts(net, index.uses, picked);
    if (quilts.empty()) {
        return std::nullopt;
    }
    const std::string& first = net.quilts()[quilts[0]].traits.shader;
    const bool same = std::ranges::all_of(
        quilts, [&](int quilt) { return net.quilts()[quilt].traits.shader == first; });
    return same ? first : std::string();
}

ControlNet setShader(const ControlNet& net, Picked picked, const Value& value) {
    std::vector<Quilt> quilts = net.quilts();
    for (const int quilt : pickedQuilts(net, picked)) {
        quilts[quilt].traits.shader = std::get<std::string>(value);
    }
    return {net.points(), std::move(quilts), net.materials()};
}

}  // namespace

std::vector<PointProperty> patchProperties() {
    return {
        property(
            {.key = "seam",
             .label = message("Seam"),
             .help = message("How the patches are kept joined along the selected seams, or along "
                             "all of them. Choosing a smooth one smooths them at once."),
             .type = ParameterType::Choice,
             .defaultValue = std::string("G0"),
             .choices = {{"G0", message("G0: Crease")},
                         {"G1", message("G1: Smooth")},
                         {"C1", message("C1: Smooth and Even")}},
             .resettable = false},
            seamOf, setSeam),
        property(
            {.key = "tangent_ratio",
             .label = message("Tangent ratio"),
             .help = message("How much longer the tangents are on one side of the seam than on "
                             "the other. Changing it makes the seam G1."),
             .type = ParameterType::Float,
             .defaultValue = 1.0,
             .range = {0.01, 100},
             .slider = Range{0.25, 4}},
            ratioOf, setRatio),
        property({.key = "weight",
                  .label = message("Weight"),
                  .help = message("How hard the selected points pull the surface toward them."),
                  .type = ParameterType::Float,
                  .defaultValue = 1.0,
                  .range = {0.01, 100},
                  .slider = Range{0.1, 4}},
                 weightOf, setWeight),
        property(
            {.key = "shader",
             .label = message("Shader"),
             .help = message("The name of the material of the selected quilts, or of all of them. "
                             "It is blank if they differ."),
             .type = ParameterType::Text,
             .defaultValue = std::string(),
             .resettable = false},
            shaderOf, setShader),
    };
}

}  // namespace formwright
