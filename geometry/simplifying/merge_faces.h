#pragma once

#include <optional>
#include <span>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// The same surface with neighbouring faces of one plane and material merged greedily, and still
/// without T-junctions. Nothing unless all its faces are rectangles along the axes, as blocks' are.
std::optional<Mesh> mergeFaces(std::span<const Mesh* const> surface, const Context& context);

}  // namespace formwright
