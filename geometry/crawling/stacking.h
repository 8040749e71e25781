#pragma once

#include <span>

#include "geometry/core/instances.h"

namespace formwright {

/// Has each crawler climb over the earlier ones that it would touch, as balls of `radius` times
/// their scale. Heights change smoothly as they pass. Returns how many found no room.
std::size_t stackCrawlers(std::span<Instance> crawlers, double radius);

}  // namespace formwright
