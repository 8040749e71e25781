#pragma once

#include <string_view>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/patches/quilt.h"

namespace formwright {

/// Reads the `patchDef2` and `patchDef3` blocks of a map's source, with their shaders and UVs, and
/// turns them from Z up to Y up. Warns of how many brushes it passes over. Throws InvalidInput with
/// the line and the cause, or if there is no patch.
std::vector<LooseQuilt> readMap(std::string_view bytes, Context& context);

/// Whether a file that starts with these bytes is a map's source.
bool looksLikeMap(std::string_view bytes);

}  // namespace formwright
