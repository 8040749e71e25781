#pragma once

#include "geometry/lsystems/skeleton.h"

namespace formwright {

/// The turtle's polygons, each with UVs from 0 to 1 and V running from its first corner.
Mesh polygonsOf(const Skeleton& skeleton, const Context& context);

/// Organ n is `objects[n]`. Past those, 0 is a leaf, 1 a petal and any other a ball, each a metre
/// long. What has no look of its own takes the turtle's colour. Throws LimitExceeded.
Instances organsOf(const Skeleton& skeleton, std::span<const std::shared_ptr<const Mesh>> objects,
                   Context& context);

}  // namespace formwright
