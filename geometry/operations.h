#pragma once

#include <span>
#include <string>
#include <string_view>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/patches/bezier_patch.h"

namespace formwright {

// Whole jobs on plain meshes, for programs outside Formwright. Each throws InvalidInput,
// LimitExceeded or Cancelled, and leaves its warnings in the context.

/// All polygons of an OBJ, PLY, OFF or STL file, which is known by its content.
Mesh meshFromFile(std::string_view bytes, Context& context);

/// An OBJ file with an object for each mesh, named "mesh-1" and so on. It has no materials.
std::string objFileOf(std::span<const Mesh> meshes, Context& context);

/// Cuts each patch into `level` by `level` quads, with normals and UVs. Patches that share their
/// control points along a side meet without a crack.
Mesh tessellatePatches(std::span<const BezierPatch> patches, int level, Context& context);

struct ShatterOptions {
    int pieces = 16;
    double sizeVariation = 0.3;  ///< From 0, for equal volumes, to 1.
    double elongation = 0;       ///< From 0, for chunks, to 1, for shards.
    double roughness = 0.5;      ///< From 0, for flat cuts, to 1.
    std::uint64_t seed = 1;
};

/// Closed fragments whose volumes sum to the solid's. One that is open is closed first.
std::vector<Mesh> shatter(const Mesh& solid, const ShatterOptions& options, Context& context);

}  // namespace formwright
