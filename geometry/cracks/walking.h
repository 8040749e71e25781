#pragma once

#include <optional>

#include "geometry/solids/surface.h"

namespace formwright {

/// A point on a surface, and the way that a pattern's x axis points there.
struct SurfacePose {
    std::uint32_t face = 0;  ///< Of the shell.
    Vec3 point;
    Vec3 normal;
    Vec3 heading;

    /// Turns a step in the pattern into one in space, and back.
    Vec3 alongSurface(const Vec2& step) const {
        return step.x() * heading + step.y() * normal.cross(heading);
    }
    Vec2 inPattern(const Vec3& step) const {
        return {step.dot(heading), step.dot(normal.cross(heading))};
    }
};

/// On a face. Its heading is the nearest to X, or to -Z where the face looks along X, turned
/// counter-clockwise by `turn` degrees.
SurfacePose poseOn(const Surface& surface, std::uint32_t face, const Vec3& point, double turn);

/// The turn that gives a pose at that point the heading nearest to a direction.
double turnToward(const Surface& surface, const SurfacePose& pose, const Vec3& direction);

/// Among the faces that look less than a right angle from `facing`, if there are any.
SurfacePose nearestPose(const Surface& surface, const Vec3& point, double turn,
                        const Vec3& facing = Vec3::Zero());

/// A straight stretch within one face.
struct Stride {
    Vec3 from;
    Vec3 to;
    Vec3 normal;
};

struct Walk {
    SurfacePose end;
    std::vector<Stride> strides{};
    bool isWhole = true;  ///< False if it stopped at the border of an open surface.
};

/// Takes the steps in turn, each straight on as if the faces were unfolded flat: the straightest
/// geodesics of Polthier and Schmies, 1998.
Walk walk(const Surface& surface, const SurfacePose& start, std::span<const Vec2> steps);

/// The steps, turned and scaled as one until they end within `tolerance` of a point of the surface.
/// Nothing if they cannot be made to.
std::optional<std::vector<Vec2>> stepsEndingAt(const Surface& surface, const SurfacePose& start,
                                               std::vector<Vec2> steps, const Vec3& target,
                                               double tolerance);

/// The step that leads to a point of the surface, or about there.
Vec2 stepToward(const Surface& surface, const SurfacePose& start, const Vec3& target);

}  // namespace formwright
