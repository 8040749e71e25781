#include "model/scene/transform.h"

#include <cmath>

namespace formwright {
namespace {

using Eigen::Matrix3d;

Matrix3d turn(double angle, int axis) {
    const Matrix3d matrix = Eigen::AngleAxisd(radians(angle), Vec3::Unit(axis)).toRotationMatrix();
    return std::fmod(angle, 90) == 0 ? Matrix3d(matrix.array().round() + 0.0) : matrix;
}

/// Removes rounding noise, so that a quarter turn reads 90 and not 89.99999999999999.
Vec3 tidy(const Vec3& numbers) {
    const Vec3 rounded = (numbers.array() * 1e9).round() / 1e9 + 0.0;
    return ((numbers - rounded).array().abs() < 1e-12 * (1 + numbers.array().abs()))
        .select(rounded, numbers);
}

Vec3 anglesNear(const Matrix3d& rotation, const Vec3& like) {
    const double cosY = std::hypot(rotation(0, 0), rotation(1, 0));
    Vec3 first(degrees(std::atan2(rotation(2, 1), rotation(2, 2))),
               degrees(std::atan2(-rotation(2, 0), cosY)),
               degrees(std::atan2(rotation(1, 0), rotation(0, 0))));
    if (cosY < 1e-9) {
        // X and Z turn about the same line, so Z may stay as it was.
        const Matrix3d rest = turn(-like.z(), 2) * rotation;
        first = {degrees(std::atan2(-rest(1, 2), rest(1, 1))), first.y(), like.z()};
    }
    Vec3 second(first.x() + 180, 180 - first.y(), first.z() + 180);
    for (Vec3* angles : {&first, &second}) {
        angles->array() -= 360 * ((*angles - like) / 360).array().round();
    }
    return (first - like).lpNorm<1>() <= (second - like).lpNorm<1>() ? first : second;
}

}  // namespace

Matrix3d Transform::rotationMatrix() const {
    return turn(rotation.z(), 2) * turn(rotation.y(), 1) * turn(rotation.x(), 0);
}

Affine Transform::matrix() const {
    Affine result = Affine::Identity();
    result.linear() = rotationMatrix() * scale.asDiagonal();
    result.translation() = position;
    return result;
}

Transform decompose(const Affine& matrix, const Transform& like) {
    const Matrix3d before = like.rotationMatrix();
    Matrix3d axes = matrix.linear();
    Vec3 scale = axes.colwise().norm();
    for (int axis = 0; axis < 3; ++axis) {
        scale[axis] = std::copysign(scale[axis], like.scale[axis]);
        axes.col(axis) = scale[axis] == 0 ? Vec3(before.col(axis)) : axes.col(axis) / scale[axis];
    }
    const Vec3 agreement = axes.cwiseProduct(before).colwise().sum();
    if (agreement.maxCoeff() < -1 + 1e-9) {
        scale = -scale;
        axes = -axes;
    } else if (axes.determinant() < 0) {
        int mirrored = 0;
        agreement.minCoeff(&mirrored);
        scale[mirrored] *= -1;
        axes.col(mirrored) *= -1;
    }
    Affine turned = Affine::Identity();
    turned.linear() = axes;
    return {tidy(matrix.translation()), tidy(anglesNear(turned.rotation(), like.rotation)),
            tidy(scale)};
}

bool isSingular(const Affine& matrix) {
    const Vec3 lengths = matrix.linear().colwise().norm();
    return !(std::abs(matrix.linear().determinant()) > 1e-12 * lengths.prod());
}

}  // namespace formwright
