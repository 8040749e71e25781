#pragma once

#include <array>
#include <vector>

#include "geometry/patches/control_net.h"

namespace formwright {

/// A line of constant u or v where patches of a quilt meet or end.
struct Border {
    int quilt;
    Direction direction;
    int number;  ///< From 0 to the count of patches.
};

Continuity markOf(const std::vector<Quilt>& quilts, const Border& border);
void setMark(std::vector<Quilt>& quilts, const Border& border, Continuity continuity);

/// One side of a crossing.
struct Arm {
    std::uint32_t handle;
    int handleSlot;  ///< In the quilt of that side.
    int jointSlot;
    double weight;  ///< The handle's, as a multiple of the joint's.
};

/// A point on a seam, with its neighbour on each side.
struct SeamCrossing {
    std::uint32_t joint;
    std::array<Arm, 2> arms;

    /// It points away from the seam.
    Vec3 tangent(const PointArray& points, int side) const {
        return arms[side].weight * (points[arms[side].handle] - points[joint]);
    }
};

/// Where patches meet along control points that they share. Inside a quilt both sides are one
/// border. It is G1 if the tangents of every crossing are opposite and their lengths are in one
/// ratio (Farin, Curves and Surfaces for CAGD).
struct Seam {
    std::array<Border, 2> sides;
    double evenRatio = 1;  ///< The second tangent's length over the first's, when it is C1.
    std::vector<SeamCrossing> crossings{};

    /// The same seam, seen from its other side.
    void flip();
};

/// A point that whole sides of quilts have collapsed to. It is smooth if the ring lies in one
/// plane with it.
struct Pole {
    std::uint32_t point;
    std::vector<Border> sides{};
    std::vector<std::uint32_t> ring{};
};

/// Every seam, whatever it is marked as. A side that three or more patches share is none.
std::vector<Seam> findSeams(const std::vector<Quilt>& quilts);

std::vector<Pole> findPoles(const std::vector<Quilt>& quilts);

/// The least of the marks on these borders.
Continuity markOf(const std::vector<Quilt>& quilts, std::span<const Border> borders);

}  // namespace formwright
