#pragma once

#include <span>

#include "geometry/exact/crossings.h"

namespace formwright {

/// The origin of a face that lies on no triangle of the source.
inline constexpr std::uint32_t madeFace = ~0U;

struct ShellFace {
    Triangle points;
    std::uint32_t origin;  ///< The triangle of the source mesh that it is a part of.
};

/// The shape of a surface alone, welded. Normals, UVs and materials stay with the mesh that it came
/// from, so cutting need not carry them.
struct Shell {
    std::vector<Vec3f> points;
    std::vector<ShellFace> faces;

    Corners cornersOf(const ShellFace& face) const {
        return {points[face.points[0]], points[face.points[1]], points[face.points[2]]};
    }
};

/// Leaves out the triangles that have two corners at one point.
Shell shellOf(const Mesh& mesh);

Corners cornersOf(const Mesh& mesh, std::size_t triangle);

/// Twice the triangle's area, along its normal.
Vec3 areaVector(const Corners& corners);

inline Vec3 centreOf(const Corners& corners) {
    return (corners[0].cast<double>() + corners[1].cast<double>() + corners[2].cast<double>()) / 3;
}

/// Of the space that a closed shell encloses.
struct Moments {
    double volume = 0;  ///< Negative if it faces inward.
    Vec3 centre = Vec3::Zero();
    Eigen::Matrix3d covariance = Eigen::Matrix3d::Zero();
};

Moments momentsOf(const Shell& shell);

/// That of its moments, for less work.
double volumeOf(const Shell& shell);

/// How many times a closed shell winds round a point: 1 inside it, and -1 if it faces inward.
int windingAround(const Shell& shell, const Vec3& point);

/// The groups of faces that are joined by their points.
std::vector<Shell> islandsOf(std::span<const Vec3f> points, std::span<const ShellFace> faces);

/// Joins each island that faces inward to the smallest one that encloses it.
std::vector<Shell> withCavitiesJoined(std::vector<Shell> islands);

void append(Shell& shell, const Shell& more);

inline constexpr std::uint32_t noTwin = ~0U;

/// Side k of face f is number 3f + k, and runs from its corner k to the next.
struct Sides {
    /// The other side on the same edge, whichever way it runs, if there is just one.
    std::vector<std::uint32_t> twins;

    /// Those that no side runs against. A closed shell has none.
    std::vector<std::uint32_t> open;
};

Sides sidesOf(const Shell& shell);

inline std::array<std::uint32_t, 2> endsOf(const Shell& shell, std::uint32_t side) {
    const Triangle& points = shell.faces[side / 3].points;
    return {points[side % 3], points[(side + 1) % 3]};
}

}  // namespace formwright
