#pragma once

#include <optional>

#include "geometry/buildings/flat_face.h"
#include "geometry/core/random.h"

namespace formwright::cga {

/// An oriented box. A negative size mirrors what is in it.
struct Scope {
    Vec3 origin = Vec3::Zero();
    Axes axes = Axes::Identity();
    Vec3 size = Vec3::Zero();

    /// From the unit cube.
    Affine toWorld() const;
    Vec3 centre() const { return origin + axes * size / 2; }
    bool isMirrored() const { return (size.array() < 0).count() % 2 == 1; }
};

/// What few shapes have of a material.
struct Finish {
    std::string name{};
    std::string texture{};
};

struct Look {
    Vec3f colour{0.86F, 0.84F, 0.8F};
    std::shared_ptr<const Finish> finish{};
    bool isPainted = false;  ///< It takes the place of the materials of an inserted mesh.

    Hash hash() const;
};

/// From a point, with a 1 after it, to UVs.
using UvMap = Eigen::Matrix<double, 2, 4>;
using UvMapPtr = std::shared_ptr<const UvMap>;

/// What a rule works on. Its geometry is in the unit cube of its scope, so that most operations
/// change only the scope, and all rectangles are one.
struct Shape {
    Scope scope;
    PolyhedronPtr geometry;
    Look look{};
    Drawing pivot{Vec3::Zero(), Axes::Identity()};
    UvMapPtr projection{};  ///< From the world.
    UvMapPtr uvs{};         ///< From the unit cube.
    Random random{0};
    std::array<int, 2> piece{0, 1};      ///< The index and the total of the last split.
    std::array<int, 2> component{0, 1};  ///< The same, of the last comp.
    bool isDetail = false;               ///< It is a part of a wall that stands for it from afar.

    /// Its geometry in metres along the scope's axes, from the scope's origin.
    Polyhedron local() const;

    /// Takes geometry in those coordinates. The scope is turned to axes that are given in them
    /// too, and is fitted round it, or to `box` if that is given.
    void reshape(Polyhedron local, const Axes& axes = Axes::Identity(),
                 const std::optional<Box>& box = std::nullopt);

    /// Gives it another scope in which its geometry looks the same, and keeps its UVs in place.
    void setScope(const Scope& next);

    /// Starts the scope at its other end along an axis, with the opposite size.
    void flipScope(int axis);
};

}  // namespace formwright::cga
