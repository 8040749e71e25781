#pragma once

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

enum class Primitive { Cube, Sphere, Plane, Torus, Cylinder, Vase };

struct PrimitiveOptions {
    double size = 2;    ///< The longest side of its box.
    int segments = 48;  ///< Around a round shape, or along a side of the plane. At least 3.
};

/// A shape with normals and UVs, centred on the origin. All but the plane are closed and face
/// outward; the vase is hollow, with a wall of some thickness.
Mesh makePrimitive(Primitive shape, const PrimitiveOptions& options, Context& context);

}  // namespace formwright
