#pragma once

#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/voxelizing/grid_face.h"

namespace formwright::voxelizing {

/// Faces, and how they hang together.
struct WeldedFaces {
    std::vector<GridFace> faces;
    std::vector<Triangle> points;  ///< Of each face, the numbers of its corners. They differ.
    std::size_t pointCount = 0;

    void flip(std::size_t face);
};

/// Turns faces to look outward, but leaves those of cavities looking into them. Gives a radius to
/// the faces of sheets that enclose nothing, neither alone nor with others.
void sortOutShells(WeldedFaces& surface, float sheetRadius, const Context& context);

/// Sets the rimSides of the faces that have no radius. Returns triangles that have the same rims as
/// those faces have, or none if they are closed.
std::vector<std::array<Cell, 3>> spanRims(WeldedFaces& surface);

}  // namespace formwright::voxelizing
