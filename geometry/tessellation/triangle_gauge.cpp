#include "geometry/tessellation/triangle_gauge.h"

#include <algorithm>

namespace formwright {
namespace {

/// A triangle in space, and the part of the surface that it stands for.
class Facet {
public:
    Facet(const PatchSurface& surface, const PatchMesh& mesh, const Triangle& triangle)
        : surface_(surface) {
        for (int corner = 0; corner < 3; ++corner) {
            corners_[corner] = mesh.points[triangle[corner]].position;
            places_.col(corner) = mesh.places[triangle[corner]];
        }
        normal_ = (corners_[1] - corners_[0]).cross(corners_[2] - corners_[0]).normalized();
        for (int edge = 0; edge < 3; ++edge) {
            inward_[edge] = normal_.cross(corners_[(edge + 1) % 3] - corners_[edge]);
        }
    }

    /// A point of the surface often lies over the next triangle, and not over the one that has
    /// its parameters. Then only its height counts, and not how far it has slid. That does not
    /// hold on the patch's border, or where the mesh folds. Gaps under `slight` are left as found.
    double gapAt(const Vec3& shares, double slight) const {
        const Vec2 place = (places_ * shares).cwiseMax(0).cwiseMin(1);
        const Vec3 point = surface_.position(place);
        const double height = std::abs(normal_.dot(point - corners_[0]));
        const bool empty = normal_.isZero();
        std::optional<Vec3> gap;
        for (int edge = 0; edge < 3; ++edge) {
            const Vec3 offset = point - corners_[edge];
            if (empty || inward_[edge].dot(offset) < 0) {
                const Vec3 toEdge =
                    offsetFromSegment(point, corners_[edge], corners_[(edge + 1) % 3]);
                gap = gap && gap->squaredNorm() < toEdge.squaredNorm() ? *gap : toEdge;
            }
        }
        if (!gap) {
            return height;
        }
        const double distance = gap->norm();
        if (distance <= slight || place.minCoeff() < 1e-12 || place.maxCoeff() > 1 - 1e-12) {
            return distance;
        }
        constexpr double leastFacing = 0.8;
        const Vec3 normal = surface_.at(place).normal;
        if (!empty && normal.dot(normal_) < leastFacing) {
            return distance;
        }
        return std::max(height, std::abs(gap->dot(normal)));
    }

private:
    const PatchSurface& surface_;
    std::array<Vec3, 3> corners_;
    std::array<Vec3, 3> inward_;
    Eigen::Matrix<double, 2, 3> places_;
    Vec3 normal_;  ///< Zero if it has no area.
};

}  // namespace

Gap TriangleGauge::measure(const Triangle& triangle) const {
    Region region(mesh_.places[triangle[0]]);
    region.extend(mesh_.places[triangle[1]]).extend(mesh_.places[triangle[2]]);
    const double turns = surface_.patch().turnsIn(region).cwiseProduct(region.sizes()).maxCoeff();
    return !surface_.hasDetail() && isPlainlyClose(triangle, turns) ? Gap()
                                                                    : search(triangle, turns);
}

/// Over a small triangle the surface is nearly the cubic that the corners' normals describe, so
/// most triangles pass without another point of the surface being found.
bool TriangleGauge::isPlainlyClose(const Triangle& triangle, double turns) const {
    if (turns > 1.01) {
        return false;
    }
    std::array<double, 3> middles{};
    double lean = 0;
    for (int edge = 0; edge < 3; ++edge) {
        const SurfacePoint& from = mesh_.points[triangle[edge]];
        const SurfacePoint& to = mesh_.points[triangle[edge == 2 ? 0 : edge + 1]];
        if (from.normal.dot(to.normal) < 0.95) {
            return false;
        }
        const Vec3 chord = to.position - from.position;
        const double start = from.normal.dot(chord);
        const double end = to.normal.dot(chord);
        middles[edge] = (end - start) / 8;
        lean = std::max(lean, std::abs(start + end));
    }
    const SurfacePoint& first = mesh_.points[triangle[0]];
    const Vec3 face = (mesh_.points[triangle[1]].position - first.position)
                          .cross(mesh_.points[triangle[2]].position - first.position);
    const double facing = face.dot(first.normal);
    if (facing < 0 || facing * facing < 0.8 * face.squaredNorm()) {
        return false;
    }
    // The cubic t (1 - t) (1/2 - t) peaks at 0.048. What normals cannot show grows with the size.
    const double estimate = quadraticPeak(middles[0], middles[1], middles[2]) + 0.05 * lean;
    return estimate <= limit_ * (1 - 0.2 * turns);
}

/// Tries a lattice of points, and climbs from the worst if that comes near the limit.
Gap TriangleGauge::search(const Triangle& triangle, double turns) const {
    const Facet facet(surface_, mesh_, triangle);
    const double slight = 0.7 * limit_;
    Gap worst;
    const auto probe = [&](const Vec3& shares) {
        if (shares.minCoeff() > -1e-9) {
            const double distance = facet.gapAt(shares, slight);
            worst = distance > worst.distance ? Gap{distance, shares} : worst;
        }
    };
    const int order = std::max(4, 2 * static_cast<int>(std::ceil(1.25 * turns)));
    for (int i = 0; i < order; ++i) {
        for (int j = i == 0 ? 1 : 0; j < order && i + j <= order; ++j) {
            probe(Vec3(i, j, order - i - j) / order);
        }
    }
    for (const double step : {0.5 / order, 0.25 / order}) {
        const Vec3 centre = worst.shares;
        for (int axis = 0; axis < 3 && worst.distance > slight && worst.distance <= limit_;
             ++axis) {
            const Vec3 move = step * (Vec3::Unit(axis) - Vec3::Unit((axis + 1) % 3));
            probe(centre + move);
            probe(centre - move);
        }
    }
    return worst;
}

}  // namespace formwright
