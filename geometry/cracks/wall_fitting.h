#pragma once

#include "geometry/cracks/skeleton.h"

namespace formwright {

/// Gives the pieces the thickness of the walls under them, depths that stay within those, and the
/// ways that they sink.
std::vector<GroovePiece> fittedToWalls(std::vector<GroovePiece> pieces, const Surface& surface,
                                       const Context& context);

}  // namespace formwright
