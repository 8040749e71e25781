#pragma once

#include <optional>
#include <span>

#include "geometry/core/viewpoint.h"
#include "widgets/display/view.h"

namespace formwright {

/// Where an object stands, and its bounds in its own space.
struct Placement {
    Affine toWorld;
    Box bounds;
};

/// A viewpoint in the object's space, whose error is about `pixels` in the view that shows the
/// object largest. Its numbers are rounded to powers of two, so that earlier results are found
/// again, and it is `last` for as long as that is near enough. Nothing for a flattened object.
std::optional<Viewpoint> viewpointFor(const Placement& object, std::span<const View> views,
                                      double pixels, const std::optional<Viewpoint>& last = {});

}  // namespace formwright
