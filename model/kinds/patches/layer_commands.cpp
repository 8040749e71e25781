#include "model/kinds/patches/layer_commands.h"

#include "geometry/detail/layer_edits.h"
#include "model/kinds/patches/net_access.h"

namespace formwright {
namespace {

Parameter countOption(const char* key, const Message& label) {
    return {.key = key,
            .label = label,
            .help = message("How many points the layer has this way. More give finer detail."),
            .type = ParameterType::Int,
            .defaultValue = 5,
            .range = {1, 64},
            .slider = Range{1, 16}};
}

PointEdit addLayer(const Values& values, PointIndices points, const Values& options) {
    const AddedLayers added = withLayersOver(netOf(values), points, options.get<int>("columns"),
                                             options.get<int>("rows"));
    return {valuesOf(added.net), added.points};
}

PointEdit removeLayers(const Values& values, PointIndices points, const Values& /*options*/) {
    const ControlNet& net = netOf(values);
    const auto firstOfLayers = std::ranges::lower_bound(points, net.points().size());
    return {valuesOf(withoutLayers(net, points)), std::vector(points.begin(), firstOfLayers)};
}

}  // namespace

std::vector<PointCommand> layerCommands() {
    return {{.id = "add-layer",
             .label = message("Add Detail Layer"),
             .submenu = message("Detail"),
             .options = {countOption("columns", message("Columns")),
                         countOption("rows", message("Rows"))},
             .run = addLayer},
            {.id = "remove-layers",
             .label = message("Remove Detail Layers"),
             .submenu = message("Detail"),
             .needsPoints = false,
             .run = removeLayers}};
}

}  // namespace formwright
