#pragma once

#include <memory>
#include <span>

#include "geometry/detail/displacement.h"
#include "geometry/tessellation/adjacency.h"
#include "geometry/tessellation/stepping.h"
#include "geometry/tessellation/uv_chart.h"

namespace formwright {

/// What holds for a whole net, wherever its points are.
struct NetTraits {
    bool rational = false;
    bool layered = false;
};

NetTraits traitsOf(const ControlNet& net);

/// The chart of each quilt.
using UvCharts = std::vector<std::shared_ptr<const UvChart>>;

UvCharts chartsOf(const ControlNet& net, const UvOptions& options, const Context& context);

/// A net, and all that decides where its surface lies and what its vertices carry.
struct SurfaceSource {
    const ControlNet& net;
    NetTraits traits;
    const UvCharts& charts;
    const Adjacency* adjacency = nullptr;  ///< Needed if hasDetail().
    StepMethod method = StepMethod::Direct;
    bool useStoredNormals = false;
    Displacement displacement{};

    bool hasDetail() const { return traits.layered || displacement.isOn(); }
};

}  // namespace formwright
