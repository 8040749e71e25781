#include "geometry/tessellation/surface_source.h"

#include <algorithm>

#include "geometry/detail/layers.h"

namespace formwright {

NetTraits traitsOf(const ControlNet& net) {
    const auto isRational = [](const Quilt& quilt) { return !quilt.traits.weights.empty(); };
    return {std::ranges::any_of(net.quilts(), isRational), hasLayers(net)};
}

UvCharts chartsOf(const ControlNet& net, const UvOptions& options, const Context& context) {
    UvCharts charts(net.quilts().size());
    for (std::uint32_t quilt = 0; quilt < charts.size(); ++quilt) {
        charts[quilt] = std::make_shared<const UvChart>(net, quilt, options, context);
    }
    return charts;
}

}  // namespace formwright
