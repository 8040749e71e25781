#pragma once

#include "geometry/buildings/polyhedron.h"

/// These fill the cube from 0 to 1 along each axis on which they are not flat.
namespace formwright::cga {

/// In the XY plane, facing +Z.
const PolyhedronPtr& unitRectangle();
const PolyhedronPtr& unitCube();

enum class Round { Disk, Cylinder, Cone, Sphere };

/// A disk faces +Y. `rings` counts for a sphere alone.
PolyhedronPtr roundShape(Round form, int sides, int rings);

/// A mesh for rules to insert.
struct Asset {
    PolyhedronPtr geometry;
    Box bounds;  ///< As it came.
};

Asset assetOf(const Mesh& mesh);

}  // namespace formwright::cga
