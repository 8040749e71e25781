#pragma once

#include <span>
#include <vector>

#include "geometry/core/mesh.h"
#include "geometry/voxels/palette.h"

namespace formwright::voxelizing {

struct FaceColours {
    PalettePtr palette;
    std::vector<std::vector<MaterialId>> materials;  ///< By mesh and triangle.
};

/// The standard palette with the colours of the faces, and of their vertices, after its first row.
/// If there are too many, like colours share an entry. Faces that have none are of clay.
FaceColours faceColoursOf(std::span<const Mesh* const> meshes);

}  // namespace formwright::voxelizing
