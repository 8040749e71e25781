#include "geometry/patches/seams.h"

#include <algorithm>

#include "geometry/patches/quilt_axis.h"

namespace formwright {
namespace {

/// As a share of the tangents' length.
constexpr double slack = 1e-4;

/// Fewer points than this round a pole are the corner of a flat triangle, more often than not.
constexpr std::size_t smallestRing = 6;

void lowerMarks(std::vector<Quilt>& quilts, std::span<const Border> sides, Continuity most) {
    if (markOf(quilts, sides) > most) {
        for (const Border& side : sides) {
            setMark(quilts, side, most);
        }
    }
}

}  // namespace

Vec2 tangentLengths(const Seam& seam, const PointArray& points) {
    Vec2 lengths = Vec2::Zero();
    for (const SeamCrossing& crossing : seam.crossings) {
        lengths += Vec2(crossing.tangent(points, 0).norm(), crossing.tangent(points, 1).norm());
    }
    return lengths;
}

Vec3 normalOf(const Pole& pole, const PointArray& points) {
    Eigen::Matrix3d spread = Eigen::Matrix3d::Zero();
    for (const std::uint32_t index : pole.ring) {
        const Vec3 spoke = points[index] - points[pole.point];
        spread += spoke * spoke.transpose();
    }
    return Eigen::JacobiSVD<Eigen::Matrix3d>(spread, Eigen::ComputeFullU).matrixU().col(2);
}

Continuity measure(const Seam& seam, const PointArray& points) {
    const Vec2 lengths = tangentLengths(seam, points);
    if (lengths.minCoeff() <= slack * lengths.maxCoeff()) {
        return Continuity::G0;
    }
    const double ratio = lengths[1] / lengths[0];
    const auto weightOf = [ratio](const SeamCrossing& crossing) {
        return ratio * crossing.arms[0].weight + crossing.arms[1].weight;
    };
    const double weight = weightOf(seam.crossings.front());
    for (const SeamCrossing& crossing : seam.crossings) {
        const Vec3 kink = ratio * crossing.tangent(points, 0) + crossing.tangent(points, 1);
        if (kink.norm() > slack * lengths[1] / seam.crossings.size() ||
            std::abs(weightOf(crossing) - weight) > slack * weight) {
            return Continuity::G0;
        }
    }
    return std::abs(ratio / seam.evenRatio - 1) <= slack ? Continuity::C1 : Continuity::G1;
}

Continuity measure(const Pole& pole, const PointArray& points) {
    const Vec3 normal = normalOf(pole, points);
    const bool flat = std::ranges::all_of(pole.ring, [&](std::uint32_t index) {
        const Vec3 spoke = points[index] - points[pole.point];
        return std::abs(spoke.dot(normal)) <= slack * spoke.norm();
    });
    return flat ? Continuity::G1 : Continuity::G0;
}

ControlNet withDetectedSeams(const ControlNet& net) {
    std::vector<Quilt> quilts = net.quilts();
    for (Quilt& quilt : quilts) {
        quilt.traits.seamsU.clear();
        quilt.traits.seamsV.clear();
    }
    const std::vector<Seam> seams = findSeams(quilts);
    std::vector<Continuity> found;
    for (const Seam& seam : seams) {
        // Flat facets that are kept smooth could never be bent.
        const bool faceted = std::ranges::any_of(seam.sides, [&](const Border& side) {
            return Axis(quilts[side.quilt], side.direction).degree() == 1;
        });
        found.push_back(faceted ? Continuity::G0 : measure(seam, net.points()));
        for (const Border& side : seam.sides) {
            setMark(quilts, side, std::max(markOf(quilts, side), found.back()));
        }
    }
    // A long side has one mark for all of its neighbours, which may have raised it too far.
    for (std::size_t i = 0; i < seams.size(); ++i) {
        lowerMarks(quilts, seams[i].sides, found[i]);
    }
    for (const Pole& pole : findPoles(quilts)) {
        if (pole.ring.size() >= smallestRing && measure(pole, net.points()) == Continuity::G1) {
            for (const Border& side : pole.sides) {
                setMark(quilts, side, Continuity::G1);
            }
        }
    }
    return {net.points(), std::move(quilts), net.materials()};
}

ControlNet withTruthfulSeams(const ControlNet& net) {
    std::vector<Quilt> quilts = net.quilts();
    for (const Seam& seam : findSeams(quilts)) {
        if (markOf(quilts, seam.sides) != Continuity::G0) {
            lowerMarks(quilts, seam.sides, measure(seam, net.points()));
        }
    }
    for (const Pole& pole : findPoles(quilts)) {
        lowerMarks(quilts, pole.sides, measure(pole, net.points()));
    }
    return {net.points(), std::move(quilts), net.materials()};
}

}  // namespace formwright
