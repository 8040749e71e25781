#pragma once

#include "geometry/cracks/grooves.h"

namespace formwright {

/// A shell whose faces have been split along the lines of some grooves.
struct ScoredShell {
    Shell shell;
    std::vector<bool> mayMove;  ///< By point. Those on a rim, or far from any groove, may not.
};

/// No edge is split nearer to an end than `leastShare` of its length. Raising that trades the
/// lines' accuracy for fewer slivers.
ScoredShell scoredShell(const Shell& shell, const Grooves& grooves, double leastShare,
                        const Context& context);

}  // namespace formwright
