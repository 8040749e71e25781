#include "model/kinds/patches/point_tools.h"

#include "geometry/quilting/orientation.h"
#include "model/kinds/patches/commands.h"
#include "model/kinds/patches/net_access.h"
#include "model/kinds/patches/properties.h"

namespace formwright {
namespace {

Values dragNet(const Values& values, const PointDrag& drag) {
    const ControlNet& net = netOf(values);
    std::vector<PointMove> own;
    std::vector<PointMove> onLayers;
    for (const PointMove& move : drag.moves) {
        (move.index < net.points().size() ? own : onLayers).push_back(move);
    }
    const PointArray& points = net.points();
    Values changed = valuesOf(net.withPoints(points.moved(indexOf(net)->seams.keep(points, own))));
    if (!onLayers.empty()) {
        // After the surface beneath them, from which their offsets are measured.
        const DataPtr data = changed.get<DataPtr>("net");
        changed.set("net", data->withPoints(data->handles().points.moved(onLayers)));
    }
    if (!drag.mirrors) {
        return changed;
    }
    Indices moved;
    std::ranges::transform(own, std::back_inserter(moved), &PointMove::index);
    return valuesOf(afterReflection(netOf(changed), sortedAndUnique(std::move(moved))));
}

}  // namespace

PointTools patchPointTools() {
    return {.menu = message("&Patch"),
            .commands = patchCommands(),
            .properties = patchProperties(),
            .drag = dragNet};
}

}  // namespace formwright
