#include "geometry/cracks/walking.h"

#include <algorithm>
#include <complex>
#include <numeric>

#include "geometry/core/nearest_point.h"

namespace formwright {
namespace {

std::array<Vec3, 3> cornersOfFace(const Surface& surface, std::uint32_t face) {
    const auto [a, b, c] = surface.shell.cornersOf(surface.shell.faces[face]);
    return {a.cast<double>(), b.cast<double>(), c.cast<double>()};
}

/// Zero if it has no area.
Vec3 normalOfFace(const Surface& surface, std::uint32_t face) {
    return areaVector(surface.shell.cornersOf(surface.shell.faces[face])).normalized();
}

class Walker {
public:
    Walker(const Surface& surface, const SurfacePose& start) : surface_(surface), walk_{start} {}

    void take(const Vec2& step) {
        // Going round a point takes no distance, and must not go on for ever.
        constexpr int mostIdleTurns = 1000;
        SurfacePose& pose = walk_.end;
        double left = step.norm();
        int entry = -1;
        for (int idle = 0; left > 0 && walk_.isWhole;) {
            const Vec3 direction = pose.alongSurface(step).normalized();
            const auto [side, room] = exitOf(direction, entry);
            const double length = std::min(room, left);
            if (length > 0) {
                walk_.strides.push_back({pose.point, pose.point + length * direction, pose.normal});
                pose.point = walk_.strides.back().to;
            }
            idle = length > 1e-9 * left ? 0 : idle + 1;
            left -= length;
            if (left > 0) {
                entry = cross(side);
                walk_.isWhole = entry >= 0 && idle < mostIdleTurns;
            }
        }
    }

    Walk finish() && { return std::move(walk_); }

private:
    /// The side by which a line leaves the face, and how far that is.
    std::pair<int, double> exitOf(const Vec3& direction, int entry) const {
        const SurfacePose& pose = walk_.end;
        const std::array<Vec3, 3> at = cornersOfFace(surface_, pose.face);
        std::pair<int, double> exit{(entry + 1) % 3, INFINITY};
        for (int side = 0; side < 3; ++side) {
            const Vec3 outward = (at[(side + 1) % 3] - at[side]).cross(pose.normal);
            if (const double speed = direction.dot(outward); side != entry && speed > 0) {
                const double distance = std::max(0.0, (at[side] - pose.point).dot(outward) / speed);
                exit = distance < exit.second ? std::pair(side, distance) : exit;
            }
        }
        return {exit.first, std::isinf(exit.second) ? 0 : exit.second};
    }

    /// Of a face without area: the side that leads on from the point.
    int sideOut(std::uint32_t face, int entry) const {
        const std::array<Vec3, 3> at = cornersOfFace(surface_, face);
        const Vec3& point = walk_.end.point;
        const int next = (entry + 1) % 3;
        const int last = (entry + 2) % 3;
        const auto outside = [&](int side) {
            return (at[side] - point).dot(at[(side + 1) % 3] - point);
        };
        return outside(next) < outside(last) ? next : last;
    }

    /// Returns the side of the next face that it came in by, or -1 at a border.
    int cross(int side) {
        constexpr int mostSlivers = 16;
        SurfacePose& pose = walk_.end;
        const std::array<Vec3, 3> at = cornersOfFace(surface_, pose.face);
        const Vec3 along = (at[(side + 1) % 3] - at[side]).normalized();
        std::uint32_t twin = surface_.sides.twins[3 * pose.face + side];
        for (int slivers = 0; twin != noTwin && slivers < mostSlivers; ++slivers) {
            if (const Vec3 normal = normalOfFace(surface_, twin / 3); !normal.isZero(0)) {
                const double lengthwise = pose.heading.dot(along);
                const double crosswise = pose.heading.dot(along.cross(pose.normal));
                pose = {twin / 3, pose.point, normal,
                        (lengthwise * along + crosswise * along.cross(normal)).normalized()};
                return static_cast<int>(twin % 3);
            }
            twin = surface_.sides
                       .twins[twin - twin % 3 + sideOut(twin / 3, static_cast<int>(twin % 3))];
        }
        return -1;
    }

    const Surface& surface_;
    Walk walk_;
};

std::complex<double> asComplex(const Vec2& vector) {
    return {vector.x(), vector.y()};
}

}  // namespace

SurfacePose poseOn(const Surface& surface, std::uint32_t face, const Vec3& point, double turn) {
    const Vec3 normal = normalOfFace(surface, face);
    const Vec3 wanted = std::abs(normal.x()) > 0.999 ? Vec3(0, 0, -normal.x()) : Vec3::UnitX();
    const Vec3 centre = centreOf(surface.shell.cornersOf(surface.shell.faces[face]));

    // Just inside the face, since a walk from its very corner could go either way round that.
    SurfacePose pose{face, point + 1e-7 * (centre - point), normal,
                     (wanted - wanted.dot(normal) * normal).normalized()};
    pose.heading = pose.alongSurface({std::cos(radians(turn)), std::sin(radians(turn))});
    return pose;
}

double turnToward(const Surface& surface, const SurfacePose& pose, const Vec3& direction) {
    const Vec2 way = poseOn(surface, pose.face, pose.point, 0).inPattern(direction);
    return degrees(std::atan2(way.y(), way.x()));
}

SurfacePose nearestPose(const Surface& surface, const Vec3& point, double turn,
                        const Vec3& facing) {
    double least = INFINITY;
    std::uint32_t nearestFace = 0;
    Vec3 nearest = point;
    for (std::uint32_t face = 0; face < surface.shell.faces.size(); ++face) {
        if (boundsOf(surface.shell.cornersOf(surface.shell.faces[face]))
                .squaredExteriorDistance(point) >= least) {
            continue;
        }
        const Vec3 candidate = nearestOnTriangle(cornersOfFace(surface, face), point);
        const double squared = (candidate - point).squaredNorm();
        const Vec3 normal = squared < least ? normalOfFace(surface, face) : Vec3::Zero();
        if (!normal.isZero(0) && normal.dot(facing) >= 0) {
            least = squared;
            nearestFace = face;
            nearest = candidate;
        }
    }
    if (std::isinf(least) && !facing.isZero(0)) {
        return nearestPose(surface, point, turn);
    }
    return poseOn(surface, nearestFace, nearest, turn);
}

Walk walk(const Surface& surface, const SurfacePose& start, std::span<const Vec2> steps) {
    Walker walker(surface, start);
    for (const Vec2& step : steps) {
        walker.take(step);
    }
    return std::move(walker).finish();
}

std::optional<std::vector<Vec2>> stepsEndingAt(const Surface& surface, const SurfacePose& start,
                                               std::vector<Vec2> steps, const Vec3& target,
                                               double tolerance) {
    constexpr int mostTries = 10;
    for (int tries = 0; tries < mostTries; ++tries) {
        const Walk trial = walk(surface, start, steps);
        const Vec3 miss = target - trial.end.point;
        if (miss.norm() <= tolerance) {
            return steps;
        }
        const Vec2 chord = std::accumulate(steps.begin(), steps.end(), Vec2(0, 0));
        if (chord.norm() < miss.norm() / 2) {
            break;
        }
        // Round a sharp edge most of the miss can lie along the normal, which means going on.
        Vec2 correction = trial.end.inPattern(miss);
        if (correction.norm() < miss.norm() / 2 && miss.dot(trial.end.normal) < 0) {
            correction += miss.norm() / 2 * chord.normalized();
        }
        const std::complex<double> factor = 1.0 + asComplex(correction) / asComplex(chord);
        for (Vec2& step : steps) {
            const std::complex<double> changed = factor * asComplex(step);
            step = {changed.real(), changed.imag()};
        }
    }
    return std::nullopt;
}

Vec2 stepToward(const Surface& surface, const SurfacePose& start, const Vec3& target) {
    const double distance = (target - start.point).norm();
    const Vec2 guess = distance * start.inPattern(target - start.point).normalized();
    const auto steps = stepsEndingAt(surface, start, {guess}, target, 1e-3 * distance);
    return steps ? steps->front() : guess;
}

}  // namespace formwright
