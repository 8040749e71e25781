#pragma once

#include "geometry/crawling/ground.h"

namespace formwright {

/// Whether its faces are so much finer than its steps that a coarser ground would save much.
bool isFinerThanNeeded(const Ground& ground);

/// A coarser ground for previews, over some of the same vertices, so that it is posed from the same
/// parts. It may lie `tolerance` from the surface.
Ground draftOf(const Ground& ground, std::span<const Mesh* const> parts, int detail,
               double tolerance, const Context& context);

}  // namespace formwright
