#pragma once

#include <string_view>

#include "geometry/core/context.h"
#include "geometry/patches/control_net.h"

namespace formwright {

/// Reads Bézier patches from a `.bpt` file, a `.bez` file or Newell's indexed list, told apart by
/// their content, and turns them from Z up to Y up. Throws InvalidInput with the line and cause.
ControlNet readPatchList(std::string_view bytes, Context& context);

/// Whether a file that starts with these bytes is one of those three.
bool looksLikePatchList(std::string_view bytes);

}  // namespace formwright
