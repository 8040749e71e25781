#pragma once

#include "geometry/buildings/polyhedron.h"
#include "geometry/planar/polygon.h"

namespace formwright::cga {

/// Its columns are of unit length and right-handed.
using Axes = Eigen::Matrix3d;

/// With z along `normal`, and x as nearly along `right` as it can be.
Axes axesFacing(const Vec3& normal, const Vec3& right);

/// The same, with y along `up`.
Axes axesRising(const Vec3& up, const Vec3& right);

/// With x along its first edge, and z along its normal.
Axes axesOfFace(const Polyhedron& polyhedron, const Face& face);

/// A plane in space, with coordinates.
struct Drawing {
    Vec3 origin;
    Axes axes;

    Vec3 raised(const Vec3& point) const { return origin + axes * point; }
    std::vector<Vec3> raised(const plane::Loop& loop) const;
    plane::Areas flattened(const std::vector<std::vector<Vec3>>& loops) const;
};

struct FlatFace {
    Drawing drawing;  ///< It has the face's axes.
    plane::Areas areas;
};

/// Slits are closed again, and leave holes.
FlatFace flatFace(const Polyhedron& polyhedron, const Face& face);

}  // namespace formwright::cga
