#pragma once

#include <cmath>
#include <numbers>

#include <Eigen/Geometry>

namespace formwright {

using Vec2f = Eigen::Vector2f;
using Vec3f = Eigen::Vector3f;
using Vec2 = Eigen::Vector2d;
using Vec3 = Eigen::Vector3d;
using Box = Eigen::AlignedBox3d;
using Affine = Eigen::Affine3d;

/// No coordinate may be larger, so that areas and volumes stay finite in single precision.
inline constexpr double maxCoordinate = 1e12;

constexpr double radians(double angle) {
    return angle * std::numbers::pi / 180;
}

constexpr double degrees(double angle) {
    return angle * 180 / std::numbers::pi;
}

/// Turns a position of a Z-up file into ours, which has Y up.
inline Vec3 fromZUp(const Vec3& point) {
    return {point.x(), point.z(), 0.0 - point.y()};
}

inline Vec3 toZUp(const Vec3& point) {
    return {point.x(), 0.0 - point.z(), point.y()};
}

/// Whether every coordinate is finite and within maxCoordinate.
inline bool isUsablePosition(const Vec3& point) {
    return std::abs(point.x()) <= maxCoordinate && std::abs(point.y()) <= maxCoordinate &&
           std::abs(point.z()) <= maxCoordinate;
}

struct Ray {
    Vec3 origin;
    Vec3 direction;

    Vec3 at(double distance) const { return origin + distance * direction; }
};

}  // namespace formwright
