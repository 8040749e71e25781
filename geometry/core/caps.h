#pragma once

#include <span>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// Flat faces that close every hole of a surface, which may be in several meshes. They use the
/// holes' own points and face as the surface does. Their UVs are in metres.
Mesh capHoles(std::span<const Mesh* const> surface, const Context& context);

}  // namespace formwright
