#pragma once

#include "geometry/core/context.h"
#include "geometry/solids/shell.h"

namespace formwright {

struct ShellMaterials {
    Material plain{.name = "surface"};  ///< For the old faces, if the source has no materials.
    Material made{.name = "inside"};
};

/// A shell with the normals, UVs and materials of the mesh that it came from.
///
/// Faces that were made have the material for that, and UVs in metres. `restPoints` says where the
/// points lay on the source if some have moved since. The faces at those have that material too,
/// but keep their UVs.
Mesh dressedShell(const Shell& shell, const Mesh& source, const ShellMaterials& materials,
                  std::span<const Vec3f> restPoints, const Context& context);

}  // namespace formwright
