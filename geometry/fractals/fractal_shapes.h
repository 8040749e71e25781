#pragma once

#include "geometry/fractals/function_system.h"

namespace formwright {

enum class FractalBase { Triangle, Square, Tetrahedron, Cube, Line, Points };

/// Of the triangle or the tetrahedron. Halving toward each gives Sierpiński's figure.
std::vector<Vec3> cornersOf(FractalBase base);

/// One of the first four.
Mesh baseMesh(FractalBase base, Context& context);

/// The base under each copy. Where faces of two copies lie back to back, both are left out and
/// the copies become one solid. With materials, each takes an equal run of the copies.
Mesh meshOfCopies(const Mesh& base, const Maps& copies, const std::vector<Material>& materials,
                  const Context& context);

/// The line across the base's box under each copy, joined where ends meet. With more sides than
/// one, the whole is repeated round a regular polygon that stands on that line.
Polylines linesOfCopies(const Maps& copies, int sides);

/// A small octahedron at each point, in the material of its map if there are any.
Instances instancesOf(std::span<const CloudPoint> cloud, double size,
                      const std::vector<Material>& materials);

}  // namespace formwright
