#pragma once

#include <optional>

#include "geometry/fracture/mask.h"
#include "geometry/solids/shell.h"

namespace formwright {

/// The islands on the negative side of a mask, and those on the positive.
using Halves = std::array<std::vector<Shell>, 2>;

/// Splits a closed shell where a mask passes, and closes both halves with the same faces.
///
/// Gives nothing if the mask misses it or the section cannot be filled. With a `source` to check
/// against, it also gives nothing if faces would cross that did not in that mesh.
std::optional<Halves> cutShell(const Shell& shell, const Mask& mask, const Mesh* source);

}  // namespace formwright
