#pragma once

#include "geometry/cracks/grooves.h"
#include "geometry/solids/dressing.h"

namespace formwright {

struct CarvingOptions {
    GrooveProfile profile{};
    ShellMaterials materials{};

    /// Leaves out the search for faces that cross, which makes a groove shallower where they do.
    bool isDraft = false;
};

/// Splits the faces along the middles and the rims of grooves, and moves what lies between inward.
/// No face is added or taken away but by splitting, so a closed surface stays closed.
Mesh carved(const Surface& surface, std::span<const GroovePiece> pieces,
            const CarvingOptions& options, const Context& context);

}  // namespace formwright
