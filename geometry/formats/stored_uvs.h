#pragma once

#include "geometry/patches/control_net.h"
#include "geometry/tessellation/uv_chart.h"

namespace formwright {

/// The net with a UV at every control point, which is how files have them, so that a texture lies
/// as it does under these options. UVs by arc length, and made ones on a rational surface or over
/// uneven knots, can only be approached that way.
ControlNet withStoredUvs(const ControlNet& net, const UvOptions& options, const Context& context);

}  // namespace formwright
