#pragma once

#include "geometry/core/vectors.h"

namespace formwright {

/// Scales, then turns about X, Y and Z in that order, then moves.
struct Transform {
    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();  ///< In degrees.
    Vec3 scale = Vec3::Ones();

    /// Exact for multiples of a right angle.
    Eigen::Matrix3d rotationMatrix() const;
    Affine matrix() const;

    bool operator==(const Transform&) const = default;
};

/// The transform nearest to a matrix; shear is lost. Of the many sets of angles and signs that
/// give the matrix, it is the one nearest to `like`, so that numbers do not jump during a drag.
Transform decompose(const Affine& matrix, const Transform& like = {});

/// Whether the matrix flattens space, so that nothing can be brought back through it.
bool isSingular(const Affine& matrix);

}  // namespace formwright
