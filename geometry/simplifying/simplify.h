#pragma once

#include <span>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// It stops at whichever limit it meets first.
struct SimplifyOptions {
    double ratio = 0.25;   ///< The share of the triangles to keep.
    double tolerance = 0;  ///< How far the surface may move. 0 sets no limit.
    bool keepBorders = true;
};

struct Simplified {
    Mesh mesh;
    double error = 0;  ///< An estimate of how far the surface moved.
};

/// One mesh with fewer triangles from a surface that may be in several. A closed surface stays
/// closed, and materials, UVs and creases stay.
Simplified simplify(std::span<const Mesh* const> surface, const SimplifyOptions& options,
                    Context& context);

}  // namespace formwright
