#include "geometry/voxelizing/winding_tree.h"

#include <algorithm>
#include <span>

namespace formwright::voxelizing {
namespace {

constexpr std::uint32_t leafTriangles = 4;

/// Like std::atan2 to eight digits, but quicker, and the same on every processor.
double angleOf(double y, double x) {
    constexpr double pi = std::numbers::pi;
    if (y == 0) {
        return x < 0 ? pi : 0;
    }
    const double low = std::min(std::abs(x), std::abs(y));
    const double high = std::max(std::abs(x), std::abs(y));
    const bool nearDiagonal = low > (std::numbers::sqrt2 - 1) * high;
    const double tangent = nearDiagonal ? (low - high) / (low + high) : low / high;
    double series = 0;
    for (const double term :
         {1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0}) {
        series = term - tangent * tangent * series;
    }
    const double inOctant = tangent * series + (nearDiagonal ? pi / 4 : 0);
    const double inQuadrant = std::abs(y) > std::abs(x) ? pi / 2 - inOctant : inOctant;
    return std::copysign(x < 0 ? pi - inQuadrant : inQuadrant, y);
}

/// After Van Oosterom and Strackee, 1983.
double solidAngle(const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 length(a.norm(), b.norm(), c.norm());
    return 2 * angleOf(a.dot(b.cross(c)), length.prod() + a.dot(b) * length[2] +
                                              b.dot(c) * length[0] + c.dot(a) * length[1]);
}

/// What a side adds to the gradient of a solid angle, by the law of Biot and Savart.
Vec3 fieldOfSide(const Vec3& from, const Vec3& to) {
    const double product = from.norm() * to.norm();
    const double divisor = product * (product * (1 + 1e-12) + from.dot(to));
    return from.cross(to) * (divisor > 0 ? (from.norm() + to.norm()) / divisor : 0);
}

}  // namespace

WindingTree::WindingTree(std::vector<std::array<Cell, 3>> triangles, double farRadii)
    : triangles_(std::move(triangles)) {
    if (!triangles_.empty()) {
        addCluster(0, triangles_.size(), farRadii);
    }
}

void WindingTree::addCluster(std::uint32_t first, std::uint32_t count, double farRadii) {
    const std::span<std::array<Cell, 3>> own = std::span(triangles_).subspan(first, count);
    Vec3 areaVector = Vec3::Zero();
    Vec3 moment = Vec3::Zero();
    double area = 0;
    Box centres;
    for (const std::array<Cell, 3>& triangle : own) {
        const Vec3 a = triangle[0].cast<double>();
        const Vec3 b = triangle[1].cast<double>();
        const Vec3 c = triangle[2].cast<double>();
        const Vec3 normal = (b - a).cross(c - a) / 2;
        const Vec3 centre = (a + b + c) * (1.0 / 3);
        areaVector += normal;
        moment += normal.norm() * centre;
        area += normal.norm();
        centres.extend(centre);
    }
    const Vec3 centre = area > 0 ? Vec3(moment / area) : Vec3(centres.center());
    double radiusSquare = 0;
    for (const std::array<Cell, 3>& triangle : own) {
        for (const Cell& corner : triangle) {
            radiusSquare = std::max(radiusSquare, (corner.cast<double>() - centre).squaredNorm());
        }
    }
    constexpr double stepSquare = 1.0 * stepsPerVoxel * stepsPerVoxel;
    const std::size_t index = clusters_.size();
    clusters_.push_back({centre / stepsPerVoxel, areaVector / stepSquare,
                         farRadii * farRadii * radiusSquare / stepSquare, first, count, 0});
    if (count > leafTriangles) {
        int axis = 0;
        centres.sizes().maxCoeff(&axis);
        std::ranges::nth_element(own, own.begin() + count / 2, {}, [axis](const auto& triangle) {
            return std::int64_t{triangle[0][axis]} + triangle[1][axis] + triangle[2][axis];
        });
        addCluster(first, count / 2, farRadii);
        addCluster(first + count / 2, count - count / 2, farRadii);
    }
    clusters_[index].next = clusters_.size();
}

template <typename Far, typename Near>
void WindingTree::visit(const Vec3& point, const Far& far, const Near& near) const {
    const auto wayTo = [&point](const Cell& corner) -> Vec3 {
        return corner.cast<double>() * (1.0 / stepsPerVoxel) - point;
    };
    for (std::size_t index = 0; index < clusters_.size();) {
        const Cluster& cluster = clusters_[index++];
        if (const Vec3 way = cluster.centre - point; way.squaredNorm() > cluster.farSquare) {
            far(way, cluster.areaVector);
            index = cluster.next;
        } else if (cluster.count <= leafTriangles) {
            for (const auto& [a, b, c] :
                 std::span(triangles_).subspan(cluster.first, cluster.count)) {
                near(wayTo(a), wayTo(b), wayTo(c));
            }
        }
    }
}

double WindingTree::at(const Vec3& point) const {
    double angle = 0;
    const auto addDipole = [&angle](const Vec3& way, const Vec3& area) {
        angle += way.dot(area) / (way.squaredNorm() * way.norm());
    };
    visit(point, addDipole,
          [&angle](const Vec3& a, const Vec3& b, const Vec3& c) { angle += solidAngle(a, b, c); });
    return angle / (4 * std::numbers::pi);
}

Vec3 WindingTree::gradientAt(const Vec3& point) const {
    Vec3 gradient = Vec3::Zero();
    const auto addDipole = [&gradient](const Vec3& way, const Vec3& area) {
        const double square = way.squaredNorm();
        gradient += (3 * way.dot(area) / square * way - area) / (square * way.norm());
    };
    visit(point, addDipole, [&gradient](const Vec3& a, const Vec3& b, const Vec3& c) {
        gradient += fieldOfSide(a, b) + fieldOfSide(b, c) + fieldOfSide(c, a);
    });
    return gradient / (4 * std::numbers::pi);
}

}  // namespace formwright::voxelizing
